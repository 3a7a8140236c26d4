package dev.plumbline.browser.attach;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.journal.PageText;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.process.Capture;
import dev.plumbline.core.process.Child;
import dev.plumbline.core.process.Lines;
import dev.plumbline.core.process.Program;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One {@code aside repl} process. A script is one line of its input, and answers on a line that a fresh mark starts. */
final class AsideRepl implements AutoCloseable {
    private static final Pattern ESCAPES = Pattern.compile("\\e\\[[0-?]*[ -/]*[@-~]");
    private static final Pattern ANSWER = Pattern.compile("plumb-answer-([\\da-f-]{36}) (\\{.*})", Pattern.DOTALL);
    private static final Pattern NOT_ASCII = Pattern.compile("[^ -~]");
    private static final Duration TICK = Duration.ofMillis(10);
    private static final Duration TIME_TO_EXIT = Duration.ofMillis(500);

    /** An empty one ends the input. */
    private final BlockingQueue<String> input = new LinkedBlockingQueue<>();

    private final Map<String, CompletableFuture<String>> waiting = new ConcurrentHashMap<>();
    private final Capture greeting = new Capture();
    private final Child child;
    private volatile boolean prompted;

    private AsideRepl(String program, Caller caller) {
        var lines = new Lines(this::heard);
        // The prompt ends in no line break.
        var output = new OutputStream() {
            @Override
            public void write(int next) {
                write(new byte[] {(byte) next}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                if (!prompted) {
                    greeting.write(bytes, offset, length);
                    prompted = plain(greeting.text()).contains("repl >");
                }
                lines.write(bytes, offset, length);
            }
        };
        child = Program.of(caller, program, "repl")
                .start(Stream.generate(this::nextLine).takeWhile(line -> !line.isEmpty()), output, output);
    }

    /** Returns once it prompts. */
    static AsideRepl start(String program, Caller caller, Deadline deadline) {
        var repl = new AsideRepl(program, caller);
        try {
            while (!repl.prompted) {
                if (repl.child.awaitInTime(deadline.within(TICK)).isPresent() || deadline.isExpired()) {
                    throw unavailable(
                            ("'" + program + " repl' gave no prompt. " + Capture.tail(repl.greeting.text())).strip());
                }
            }
            return repl;
        } catch (RuntimeException e) {
            repl.close();
            throw e;
        }
    }

    /** Runs statements without line comments, which see {@code argument}, and gives what they return. */
    JsonNode run(String statements, String argument, Deadline deadline) {
        String mark = UUID.randomUUID().toString();
        var answer = new CompletableFuture<String>();
        waiting.put(mark, answer);
        // A REPL ends a line at U+2028 too.
        String literal = NOT_ASCII
                .matcher(Json.compact(argument))
                .replaceAll(found ->
                        found.group().chars().mapToObj("\\\\u%04x"::formatted).collect(joining()));
        // The mark is written in two halves, so that an echo of the line is no answer.
        input.add(
                ("await (async (argument) => { %s })(%s).then((value) => ({value}), (error) => ({error: String(error)}))"
                                + ".then((answer) => console.log('plumb-answer-' + '%s ' + JSON.stringify(answer)))\n")
                        .formatted(statements.replace('\n', ' '), literal, mark));
        try {
            while (!deadline.within(TICK).completes(answer)) {
                deadline.check();
                if (!child.isAlive()) {
                    throw unavailable("Aside's REPL has ended.");
                }
            }
        } finally {
            waiting.remove(mark);
        }
        JsonNode reply = Json.parse(answer.join());
        if (reply.has("error")) {
            throw new PlumbException(
                    Aside.FAILED,
                    "Aside says: "
                            + PageText.line(
                                    new Redactor().mask(reply.path("error").asString("")), 500),
                    "Check that Aside is open, and open the page again with 'plumb browser goto URL'.");
        }
        return reply.path("value");
    }

    @Override
    public void close() {
        input.addAll(List.of("exit\n", ""));
        try (child) {
            var _ = child.awaitInTime(Deadline.after(TIME_TO_EXIT));
        }
    }

    private void heard(String line) {
        Matcher found = ANSWER.matcher(plain(line));
        if (found.find()) {
            Optional.ofNullable(waiting.get(found.group(1))).ifPresent(answer -> answer.complete(found.group(2)));
        }
    }

    private String nextLine() {
        try {
            return input.take();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return "";
        }
    }

    private static String plain(String output) {
        return ESCAPES.matcher(output).replaceAll("");
    }

    private static PlumbException unavailable(String cause) {
        return new PlumbException(Provider.UNAVAILABLE, cause, "Run 'plumb browser stop', then attach again.");
    }
}
