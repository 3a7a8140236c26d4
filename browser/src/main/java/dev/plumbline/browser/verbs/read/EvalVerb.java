package dev.plumbline.browser.verbs.read;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.act.Aftermath;
import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.browser.journal.Journal;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.World;
import dev.plumbline.browser.read.Reading;
import dev.plumbline.browser.read.Script;
import dev.plumbline.browser.read.Value;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.files.TextFiles;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

@Verb(
        name = "browser eval",
        summary = "Run JavaScript in the page and print its result",
        details = {
            "Takes an expression, statements, a function, or a body with return or await, and runs it once. Promises"
                    + " are awaited. A string is printed as it is, anything else as JSON.",
            "With a target, the code runs in that element's frame and has the element as 'el'."
        },
        daemon = true)
public record EvalVerb(
        @Arg("The code, or - to read it from stdin") String code,
        @Arg(Target.HELP) @Nullable String target,
        SessionOptions options)
        implements Replayable {
    private static final Set<Journal.Kind> NEWS = Set.of(Journal.Kind.DIALOG, Journal.Kind.TAB, Journal.Kind.DOWNLOAD);
    private static final Value LOST = new Value("(the page left before the code gave a result)", null);

    /** {@code url} is the tab's address if the code changed it, and {@code events} are dialogs, tabs and downloads. */
    public record Evaluated(
            String type, @Nullable JsonNode value, @Nullable String url, List<String> events) implements Reply {
        @Override
        public String text() {
            return Stream.of(
                            Stream.of(new Value(type, value).text()),
                            Stream.ofNullable(url).map(address -> "url: " + address),
                            events.stream())
                    .flatMap(lines -> lines)
                    .collect(joining("\n"));
        }
    }

    private record Handle(World world, String id) {}

    @Override
    public Session.Task<Reply> task(Caller caller) {
        var script =
                new Script(code.equals("-") ? TextFiles.read(caller.console().in()) : code);
        if (script.source().isBlank()) {
            throw PlumbException.usage("BAD_USAGE", "There is no code to run.", "Give some, such as document.title.");
        }
        Target element = target == null ? null : Target.parse(target);
        return (tab, deadline) -> {
            Page page = tab.page();
            if (element == null) {
                World world = page.read(main -> main, deadline);
                return watch(page, world, () -> script.run(page, deadline), deadline);
            }
            Handle handle = Reading.of(
                    page,
                    element,
                    found -> found.world().handleInPage(found.ref(), deadline).map(id -> new Handle(found.world(), id)),
                    deadline);
            World world = handle.world();
            return watch(page, world, () -> script.runOn(page, world.channel(), handle.id(), deadline), deadline);
        };
    }

    /** Runs the code, and waits for a navigation only if it started one. */
    private static Evaluated watch(Page page, World world, Supplier<Value> run, Deadline deadline) {
        var aftermath = new Aftermath(page);
        long workMark = page.activity().mark();
        long journalMark = page.journal().mark();
        String before = page.mainFrame().url();
        deadline.waitingBecause("the code did not finish", "Make it end sooner, or allow more time with --timeout.");
        Value value;
        try {
            value = run.get();
        } catch (CdpException e) {
            page.dialogs().check();
            value = LOST;
        }
        boolean left = value.equals(LOST)
                || !world.isAlive()
                || page.activity().runsSince(workMark, world.frame().id())
                || page.activity().runsSince(workMark, page.mainFrame().id());
        if (left && !aftermath.settle(world.frame(), deadline)) {
            deadline.waitingBecause(
                            "the code ran, and the page that it opened did not load",
                            "Check the server, or allow more time with --timeout.")
                    .check();
        }
        var events = page.journal().since(journalMark).stream()
                .filter(entry ->
                        NEWS.contains(entry.kind()) || (left && entry.kind().isProblem()))
                .map(Journal.Entry::line);
        boolean moved = (!world.isAlive() && world.frame().parent() == null)
                || !before.equals(page.mainFrame().url());
        return new Evaluated(value.type(), value.json(), moved ? page.address() : null, events.toList());
    }
}
