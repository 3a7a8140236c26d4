package dev.plumbline.app.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.process.Child;
import dev.plumbline.core.process.Program;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Runs the command of a job, as the command line would. */
record Execution(Offer offer, Caller server, Client client) {
    static final String SESSION = "PLUMB_BROWSER_SESSION";

    /** The fix that names what a person has to approve: a stopped action by its id, or else the browser. */
    private static final Pattern QUESTION = Pattern.compile("run 'plumb (browser approve(?: \\w+)?)' in ");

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
        // Only where it is looked at, since the tests and agents that a command starts would inherit it.
        if (verb.filter(Offer::isBrowser).isPresent()
                || request.words().stream().anyMatch(word -> word.startsWith("--autonomy"))) {
            caller = caller.with(Map.of(Caller.MODEL_VARIABLE, transcript.pictureMark()));
        }
        if (verb.filter(Offer::drivesBrowser).isEmpty()
                || server.variable(SESSION).isEmpty()) {
            return offer.table().execute(request.words(), caller);
        }
        int status = inDaemon(request, caller, transcript);
        if (status != ExitStatus.WAITING_FOR_PERSON.code() || console.forms() == null) {
            return status;
        }
        // The daemon cannot show a form. The last match counts, since a page's text comes before the fix.
        List<String> asking = QUESTION.matcher(transcript.printed())
                .results()
                .reduce((_, later) -> later)
                .map(found -> List.of(found.group(1).split(" ")))
                .orElse(List.of());
        if (asking.isEmpty()) {
            return status;
        }
        var nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        var asker = new Caller(
                caller.directory(),
                caller.environment(),
                new Console(console.in(), nowhere, nowhere, false, console.forms()),
                job.cancellation());
        if (offer.table().execute(asking, asker) != ExitStatus.DONE.code()) {
            return status;
        }
        if (asking.size() > 2 && verb.orElseThrow().name().equals("browser batch")) {
            // Its earlier lines must not run twice, so the model resumes it.
            transcript.progress("The user has now approved it.");
            return status;
        }
        var _ = transcript.take();
        return inDaemon(request, caller, transcript);
    }

    private Path directory(Request request) {
        Path directory = client.directory()
                .resolve(requireNonNullElse(request.directory(), ""))
                .normalize();
        if (!Files.isDirectory(directory)) {
            throw PlumbException.usage("BAD_USAGE", directory + " is not a folder.", "Give the project's, or none.");
        }
        return directory;
    }

    /** The launcher knows how to reach, start and replace the daemon. */
    private static int inDaemon(Request request, Caller caller, Transcript transcript) {
        List<String> argv = new ArrayList<>(request.words());
        argv.addFirst(caller.variable("PLUMB_LAUNCHER").orElse("plumb"));
        try (Child launcher =
                new Program(argv, caller).start(request.stdin(), transcript.stdout(), transcript.stderr())) {
            return launcher.await(Deadline.unlimited(caller.cancellation()));
        }
    }
}
