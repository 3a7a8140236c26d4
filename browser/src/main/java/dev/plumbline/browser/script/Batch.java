package dev.plumbline.browser.script;

import dev.plumbline.browser.guard.Notice;
import dev.plumbline.browser.verbs.script.BatchVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.command.CommandTable;
import dev.plumbline.core.command.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A batch or a walkthrough: browser commands, one a line. All of it is parsed before any of it runs. */
public record Batch(String source, List<Line> lines) {
    private static final int MAX_LINES = 100_000;

    /** As lines are copied from a terminal. */
    private static final Pattern PREFIX = Pattern.compile("^(?:\\$\\s+)?(?:(?:\\S*/)?plumb\\s+)?browser\\s+");

    public record Line(int number, CommandTable.Call call) {
        public String verb() {
            return nameOf(call.command().verb());
        }
    }

    /** {@code options} apply to each line that does not give its own. */
    public static Batch parse(String text, String source, CommandTable table, List<String> options, Caller caller) {
        List<String> all = text.lines().limit(MAX_LINES + 1L).toList();
        if (all.size() > MAX_LINES) {
            throw PlumbException.usage(
                    "BATCH_INVALID", source + " has more than " + MAX_LINES + " lines.", "Split it.");
        }
        List<Line> lines = new ArrayList<>();
        for (int number = 1; number <= all.size(); number++) {
            String line = all.get(number - 1).replaceFirst("^[\\s\\p{Z}]+", "");
            try {
                if (!line.isEmpty() && !line.startsWith("#")) {
                    List<String> words =
                            Words.split(PREFIX.matcher(line).replaceFirst(""), name -> secret(name, caller));
                    lines.add(new Line(
                            number,
                            allowed(table.parse(Stream.of(List.of("browser"), options, words)
                                    .flatMap(List::stream)
                                    .toList()))));
                }
            } catch (IllegalArgumentException e) {
                throw refusal(
                        Diagnostic.error(
                                "BATCH_INVALID",
                                String.valueOf(e.getMessage()),
                                "Close it, or put the word in the other kind of quotes."),
                        source,
                        number);
            } catch (PlumbException e) {
                throw refusal(e.diagnostics().getFirst(), source, number);
            }
        }
        if (lines.isEmpty()) {
            throw PlumbException.usage(
                    "BATCH_INVALID", source + " has no command.", "Write one a line, such as: goto /cart");
        }
        return new Batch(source, lines);
    }

    /** Stops at the first line that fails. */
    public Playback play(Caller caller) {
        List<Playback.Step> steps = new ArrayList<>();
        Deadline clock = Deadline.unlimited(caller.cancellation());
        for (Line line : lines) {
            try {
                clock.check();
                steps.add(new Playback.Step(
                        line.number(), line.verb(), line.call().run(caller)));
            } catch (PlumbException e) {
                var located = e.diagnostics().stream()
                        .map(each -> withResumption(each, e, line))
                        .map(each -> each.withMessage(
                                        (each.target() == null ? "" : each.target() + ": ") + each.message())
                                .at(source, line.number()))
                        .toList();
                return new Playback(source, steps, clock.elapsed(), new PlumbException(e.status(), located, null));
            }
        }
        return new Playback(source, steps, clock.elapsed(), null);
    }

    /** Without the lines before this one. */
    public Batch from(int number) {
        List<Line> rest = lines.stream().filter(line -> line.number() >= number).toList();
        if (number < 1 || rest.isEmpty()) {
            throw PlumbException.usage(
                    "BAD_USAGE",
                    source + " has no command at or after line " + number + ".",
                    "Give a line from 1 to " + lines.getLast().number() + ".");
        }
        return new Batch(source, rest);
    }

    /** Adds where to go on, if the line has stopped for a person. */
    private Diagnostic withResumption(Diagnostic problem, PlumbException failure, Line stopped) {
        if (!(failure.partial() instanceof Notice notice)) {
            return problem;
        }
        int first = stopped.number() + (notice.stop().repeat() ? 0 : 1);
        String advice = first > lines.getLast().number()
                ? " The batch has no further line."
                : " In a batch, go on from line " + first + " (--from " + first
                        + "), since the lines before it are done.";
        return new Diagnostic(
                problem.severity(), problem.code(), problem.message(), problem.target(), problem.fix() + advice);
    }

    public static String nameOf(Verb verb) {
        return verb.name().substring("browser ".length());
    }

    /** A batch runs in the daemon, and one that ran a batch could run itself. */
    private static CommandTable.Call allowed(CommandTable.Call call) {
        if (!call.command().verb().daemon() || call.arguments() instanceof BatchVerb) {
            throw PlumbException.usage(
                    "BATCH_INVALID",
                    "'" + nameOf(call.command().verb()) + "' cannot run in a batch.",
                    "Run it by itself.");
        }
        return call;
    }

    private static PlumbException refusal(Diagnostic problem, String source, int line) {
        return new PlumbException(ExitStatus.WRONG_USAGE, List.of(problem.at(source, line)), null);
    }

    private static String secret(String name, Caller caller) {
        return caller.variable(name)
                .orElseThrow(() -> new PlumbException(
                        "SECRET_MISSING",
                        "The variable " + name + " is not set.",
                        "Export it with the secret's value."));
    }
}
