package dev.plumbline.app.mcp;

import java.util.ArrayList;
import java.io.ByteArrayInputStream;
import dev.plumbline.core.Caller;
import dev.plumbline.core.process.Child;
import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.nio.file.Path;
import dev.plumbline.core.PlumbException;
import java.io.PrintStream;
import dev.plumbline.core.process.Program;
import static java.nio.charset.StandardCharsets.UTF_8;
import dev.plumbline.core.command.Verb;
import static java.util.Objects.requireNonNullElse;
/** Runs the command of a job, as the command line would. */
record Execution(Offer offer, Caller server, Client client) {
    static final String SESSION = "PLUMB_BROWSER_SESSION";

    /** Gives the exit status. */
    int run(Request request, Job job) {
        Optional<Verb> verb = offer.admit(request);
        Transcript transcript = job.transcript();
        var console = new Console(
                new ByteArrayInputStream(request.stdin().getBytes(UTF_8)),
                new PrintStream(transcript.stdout(), false, UTF_8),
                new PrintStream(transcript.stderr(), false, UTF_8),
                false,
                client.forms(job.cancellation(), transcript::progress));
        var caller = new Caller(directory(request), server.environment(), console, job.cancellation());
        // Not for other commands, since the tests and agents that they start would inherit it.
        if (verb.filter(Offer::isBrowser).isPresent()) {
            caller = caller.with(Map.of(Caller.MODEL_VARIABLE, transcript.pictureMark()));
        }
        return verb.filter(Offer::drivesBrowser).isPresent() && server.variable(SESSION).isPresent()
                ? inDaemon(request, caller, transcript)
                : offer.table().execute(request.words(), caller);
    }

    private Path directory(Request request) {
        Path directory = client.directory().resolve(requireNonNullElse(request.directory(), "")).normalize();
        if (!Files.isDirectory(directory)) {
            throw PlumbException.usage("BAD_USAGE", directory + " is not a folder.", "Give the project's, or none.");
        }
        return directory;
    }

    /** The launcher knows how to reach, start and replace the daemon. */
    private static int inDaemon(Request request, Caller caller, Transcript transcript) {
        List<String> argv = new ArrayList<>(request.words());
        argv.addFirst(caller.variable("PLUMB_LAUNCHER").orElse("plumb"));
        try (Child launcher = new Program(argv, caller).start(request.stdin(), transcript.stdout(), transcript.stderr())) {
            return launcher.await(Deadline.unlimited(caller.cancellation()));
        }
    }
}
