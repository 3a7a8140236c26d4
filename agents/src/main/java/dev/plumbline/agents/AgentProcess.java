package dev.plumbline.agents;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.process.Capture;
import dev.plumbline.core.process.Child;
import dev.plumbline.core.process.Program;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What every runner needs from an agent's program: to find it, and to run it within its time. */
final class AgentProcess {
    private AgentProcess() {}

    static String find(Caller project, String program, String fix) {
        return Program.find(project, program)
                .orElseThrow(
                        () -> new PlumbException("AGENT_MISSING", "The agent '" + program + "' was not found.", fix))
                .toString();
    }

    /** Runs it with the prompt on stdin. Empty if it ended with status 0. */
    static Optional<Diagnostic> run(
            List<String> argv, AgentTask task, OutputStream stdout, Capture stderr, Deadline deadline) {
        try (Child child = new Program(argv, task.caller()).start(task.prompt(), stdout, stderr)) {
            Optional<Integer> status = child.awaitInTime(deadline);
            if (status.isEmpty()) {
                return Optional.of(Diagnostic.error(
                        "AGENT_TIMEOUT",
                        "The agent was stopped after " + Names.of(deadline.elapsed()) + ".",
                        "Run again to let it go on from its edits, or raise runner.timeoutMinutes."));
            }
            return status.filter(code -> code != 0)
                    .map(code ->
                            failed(("It exited with status " + code + ".\n" + Capture.tail(stderr.text())).strip()));
        }
    }

    static AgentOutcome outcome(String answer, String log, @Nullable Double costUsd, @Nullable Diagnostic failure) {
        return new AgentOutcome(
                answer,
                log,
                Receipt.costing(costUsd),
                failure == null ? null : new AgentFailure(AgentFailure.Kind.OTHER, failure, null));
    }

    static Diagnostic failed(String cause) {
        return Diagnostic.error(
                "AGENT_FAILED",
                "The agent failed. " + cause,
                "Check that the agent works by hand and is signed in, then run again.");
    }
}
