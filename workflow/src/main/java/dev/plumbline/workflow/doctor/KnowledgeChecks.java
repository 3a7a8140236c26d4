package dev.plumbline.workflow.doctor;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.workflow.knowledge.DecisionsCheck;
import dev.plumbline.workflow.knowledge.DocsCheck;
import dev.plumbline.workflow.knowledge.Findings;
import dev.plumbline.workflow.knowledge.Freshness;
import dev.plumbline.workflow.knowledge.Library;
import dev.plumbline.workflow.knowledge.WikiLint;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The docs, the decisions and the wiki, with what git adds where there is a repository. */
final class KnowledgeChecks {
    private KnowledgeChecks() {}

    static Findings docs(Subject subject) {
        return check(subject, library -> DocsCheck.of(library, subject.config()), Freshness::ofDocs);
    }

    static Findings decisions(Subject subject) {
        return check(subject, DecisionsCheck::of, Freshness::ofDecisions);
    }

    static Findings wiki(Subject subject) {
        return check(subject, WikiLint::check, Freshness::ofWiki);
    }

    private static Findings check(
            Subject subject, Function<Library, Findings> ofFiles, Function<Freshness, List<Diagnostic>> ofHistory) {
        var library = new Library(subject.root(), subject.config().project());
        Findings findings = ofFiles.apply(library);
        if (!subject.isProject()
                && subject.git().isEmpty()
                && !Files.exists(subject.root().resolve(".plumb"))) {
            throw new Check.Skipped("this is not a project");
        }
        List<Diagnostic> all = new ArrayList<>(findings.diagnostics());
        subject.git().ifPresent(git -> all.addAll(ofHistory.apply(new Freshness(library, git))));
        return new Findings(findings.summary(), all);
    }
}
