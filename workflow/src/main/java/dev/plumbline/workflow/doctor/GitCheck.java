package dev.plumbline.workflow.doctor;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.knowledge.Findings;
import dev.plumbline.workflow.store.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whether git can make a change's branch, worktree and commits. */
final class GitCheck {
    /** The first with {@code rev-parse --path-format}. */
    private static final int OLDEST_MINOR = 31;

    private static final Pattern VERSION = Pattern.compile("(\\d{1,4})\\.(\\d{1,4})[\\d.]*");

    private GitCheck() {}

    static Findings of(Subject subject) {
        List<String> facts = new ArrayList<>();
        List<Diagnostic> faults = new ArrayList<>();
        Consumer<Runnable> attempt = step -> {
            try {
                step.run();
            } catch (PlumbException e) {
                e.diagnostics().forEach(fault -> faults.add(subject.weigh(fault)));
            }
        };
        attempt.accept(() -> {
            facts.add(version(new Git(subject.caller())));
            Project project = Project.find(subject.caller());
            attempt.accept(() -> facts.add("at " + project.head().substring(0, 7)));
            attempt.accept(() -> facts.add("as " + project.user()));
            if (subject.isProject()) {
                var _ = project.configText();
            }
        });
        return new Findings(facts.isEmpty() ? "cannot be used" : String.join(", ", facts), faults);
    }

    private static String version(Git git) {
        Matcher version = VERSION.matcher(git.run("--version"));
        if (!version.find()) {
            return "unknown version";
        }
        if (1000 * Integer.parseInt(version.group(1)) + Integer.parseInt(version.group(2)) < 2000 + OLDEST_MINOR) {
            throw new PlumbException(
                    "GIT_TOO_OLD",
                    "Git is version " + version.group() + ".",
                    "Install 2." + OLDEST_MINOR + " or newer.");
        }
        return version.group();
    }
}
