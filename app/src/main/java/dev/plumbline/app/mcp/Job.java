package dev.plumbline.app.mcp;

import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.command.CommandTable;
import java.util.concurrent.CompletableFuture;

/**
 * One run of a command, which may outlast the call that began it.
 *
 * @param status the exit status, once it has ended
 */
record Job(Request request, Transcript transcript, Cancellation cancellation, CompletableFuture<Integer> status) {
    Job(Request request) {
        this(
                request,
                new Transcript(CommandTable.asksForJson(request.words())),
                new Cancellation(),
                new CompletableFuture<>());
    }

    /** Runs the command once {@code turn} has come, however that ended. */
    void run(CompletableFuture<?> turn, Execution execution) {
        int code = ExitStatus.FAILED.code();
        try {
            Deadline.unlimited(cancellation).completes(turn);
            code = execution.run(request, this);
        } catch (PlumbException e) {
            transcript.add(String.valueOf(e.getMessage()));
        } finally {
            status.complete(code);
        }
    }
}
