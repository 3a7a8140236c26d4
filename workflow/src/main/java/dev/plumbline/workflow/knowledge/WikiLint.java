package dev.plumbline.workflow.knowledge;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.config.Config;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

@Verb(
        name = "wiki lint",
        effect = Verb.Effect.READS,
        summary = "Check the wiki's front matter, ids, links, anchors and source roots",
        daemon = true)
public record WikiLint(@Option("Fail on warnings too") boolean strict) {
    record Linted(String summary, List<Diagnostic> diagnostics) implements Reply {
        @Override
        public String text() {
            return Console.printable(
                    diagnostics.stream().map(each -> each.text() + "\n").collect(joining()) + summary);
        }
    }

    Reply run(Caller caller) {
        Findings findings = check(Library.find(caller));
        List<Diagnostic> faults = findings.diagnostics();
        String summary = "Checked " + findings.summary() + ": " + Findings.tally(faults) + ".";
        if (Findings.hasError(faults) || (strict && !faults.isEmpty())) {
            throw new PlumbException(ExitStatus.FAILED, faults, new Linted(summary, List.of()));
        }
        return new Linted(summary, faults);
    }

    public static Findings check(Library library) {
        List<WikiPage> files = library.wiki().files();
        var references = new References(library.root());
        files.stream()
                .filter(page -> !page.note().body().isEmpty())
                .forEach(page -> references.know(page.note(), page.outline()));
        List<Diagnostic> faults = new ArrayList<>();
        library.missingFolder(Config.Project::wiki, "project.wiki", "WIKI_DIR_MISSING")
                .ifPresent(faults::add);
        Map<String, String> ids = new HashMap<>();
        for (WikiPage page : files) {
            Note<?> note = page.note();
            faults.addAll(note.faults());
            String holder =
                    note.header() == null ? null : ids.putIfAbsent(page.id().toLowerCase(Locale.ROOT), note.path());
            if (holder != null) {
                faults.add(Diagnostic.error(
                                "WIKI_DUPLICATE_ID",
                                "The id '" + page.id() + "' is also that of " + holder + ".",
                                "Give one of them another 'id' in its front matter.")
                        .at(note.path()));
            }
            faults.addAll(
                    references.brokenLinks(note, Diagnostic.Severity.ERROR, "WIKI_LINK_BROKEN", "WIKI_ANCHOR_BROKEN"));
            faults.addAll(references.emptyGlobs(note, "source_roots", page.area(), "WIKI_SOURCE_ROOT_MISSING"));
        }
        return new Findings(Names.count(files.size(), "page"), faults);
    }
}
