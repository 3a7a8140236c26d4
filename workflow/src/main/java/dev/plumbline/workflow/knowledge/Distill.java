package dev.plumbline.workflow.knowledge;

import static java.util.stream.Collectors.joining;

import dev.plumbline.agents.Runner;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.Digest;
import dev.plumbline.core.files.FileLock;
import dev.plumbline.workflow.store.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "distill",
        summary = "Have an agent move what merged changes logged into the wiki",
        details = "It takes the CODE and RULE entries of the changes archived in this checkout, each once. The agent"
                + " works on a copy. Its pages are checked, then left uncommitted for you to review.")
record Distill(
        @Option("List the waiting entries, and run no agent")
        boolean dryRun) {
    private static final int MOST_ENTRIES = 100;

    record Waiting(List<Backlog.Item> pending) implements Reply {
        @Override
        public String text() {
            return pending.isEmpty()
                    ? "There is nothing to distill."
                    : Console.printable(pending.stream()
                            .map(item -> item.change() + " [" + item.tag() + "] " + item.text())
                            .collect(joining("\n")));
        }
    }

    record Page(String path, int added, int removed) {}

    record Distilled(
            List<Page> pages,
            int placed,
            List<Distiller.Skipped> skipped,
            List<Backlog.Item> pending,
            int runs,
            @Nullable Double costUsd)
            implements Reply {
        @Override
        public String text() {
            var text = new StringJoiner("\n");
            pages.forEach(
                    page -> text.add("Wrote " + page.path() + " (+" + page.added() + " -" + page.removed() + ")"));
            skipped.forEach(skip -> text.add("Skipped '" + skip.entry().text() + "': " + skip.reason()));
            text.add(placed + " placed, " + skipped.size() + " skipped, " + pending.size() + " left for the next run; "
                    + Names.count(runs, "agent run")
                    + (costUsd == null ? "" : String.format(Locale.ROOT, ", $%.2f", costUsd)) + ".");
            return Console.printable(text + "\nReview the wiki's folder, and commit it.");
        }
    }

    Reply run(Caller caller) {
        Project project = Project.find(caller);
        Config config = ConfigFile.parse(project.configText());
        var library = new Library(project.root(), config.project());
        if (dryRun) {
            return new Waiting(new Backlog(library).pending());
        }
        if (caller.isRole()) {
            throw new PlumbException("ROLE_FORBIDDEN", "A role cannot start the distiller.", "Leave it to a person.");
        }
        if (!library.wikiFolder().startsWith(library.root())) {
            throw new PlumbException(
                    "WIKI_OUTSIDE", "The wiki is outside the repository.", "Set project.wiki to a folder in it.");
        }
        Path home =
                caller.home("distill/" + Digest.of(library.root().toString()).substring(0, 12));
        try (var _ = FileLock.tryAcquire(home.resolve("lock"))
                .orElseThrow(() -> new PlumbException(
                        "DISTILL_BUSY", "Another plumb is distilling in this checkout.", "Wait for it."))) {
            return distill(project, config, library, home);
        }
    }

    private static Reply distill(Project project, Config config, Library library, Path home) {
        Console console = project.caller().console();
        var handover = new Handover(library.root(), home.resolve("handover.json"));
        if (handover.finish()) {
            console.progress("Wrote the pages of a run that was cut short.");
        }
        var backlog = new Backlog(library);
        List<Backlog.Item> entries =
                backlog.pending().stream().limit(MOST_ENTRIES).toList();
        if (entries.isEmpty()) {
            return new Waiting(entries);
        }
        Runner runner = Runner.of(config.runner().kind(), config.runner(), project.caller());
        runner.checkReady();
        console.progress("Distilling " + Names.count(entries.size(), "log line") + " with " + runner.name() + ".");
        Distiller.Work work;
        try (var draft = new WikiDraft(library, project.git(), home.resolve("work"))) {
            work = new Distiller(library, config, runner, home.resolve("run")).work(draft, entries);
        }
        handover.write(Stream.concat(work.edits().stream(), Stream.of(backlog.recording(work.done())))
                .toList());
        return new Distilled(
                work.edits().stream()
                        .map(edit -> new Page(
                                edit.path(), edit.added().size(), edit.lost().size()))
                        .toList(),
                work.placed().size(),
                work.skipped(),
                new Backlog(library).pending(),
                work.runs(),
                work.costUsd());
    }
}
