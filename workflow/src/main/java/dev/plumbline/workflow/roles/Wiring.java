package dev.plumbline.workflow.roles;

import dev.plumbline.core.process.Git;
import dev.plumbline.specs.SpecStore;
import dev.plumbline.workflow.proof.TestFiles;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Layout;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the places that register an existing module, and may have missed a new one that is modelled on it. */
public final class Wiring {
    private static final int MOST_FILES = 30;

    private Wiring() {}

    static List<String> of(Change change, Facts.Analogy analogy) {
        SpecStore specs = change.specsIn(change.worktree().folder());
        TestFiles tests = TestFiles.of(change);
        return mentioningOnly(change.project().git(), List.of(change.checkpoint()), analogy).stream()
                .map(found -> found.substring(change.checkpoint().length() + 1))
                .filter(path ->
                        !tests.isTest(path) && !specs.isTruth(path) && !Layout.isWithin(path, specs.changesFolder()))
                .filter(path -> !isNamedAfter(path, analogy))
                .limit(MOST_FILES)
                .toList();
    }

    /** The files in a checkout that name the analog and not the new module, apart from the analog's own. */
    public static List<String> inCheckout(Git git, Facts.Analogy analogy) {
        return mentioningOnly(git, List.of("--untracked"), analogy).stream()
                .filter(path -> !isNamedAfter(path, analogy))
                .toList();
    }

    private static List<String> mentioningOnly(Git git, List<String> scope, Facts.Analogy analogy) {
        Set<String> wired = Set.copyOf(mentioning(git, scope, analogy.added()));
        return mentioning(git, scope, analogy.analog()).stream()
                .filter(path -> !wired.contains(path))
                .toList();
    }

    private static List<String> mentioning(Git git, List<String> scope, String name) {
        String[] arguments = Stream.concat(Stream.of("grep", "-I", "-l", "-z", "-i", "-F", "-e", name), scope.stream())
                .toArray(String[]::new);
        return git.ask(arguments).map(found -> List.of(found.split("\0"))).orElse(List.of());
    }

    private static boolean isNamedAfter(String path, Facts.Analogy analogy) {
        return letters(path).contains(letters(analogy.analog()));
    }

    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[-_]", "");
    }
}
