package dev.plumbline.workflow.knowledge;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.process.Git;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What git tells about the project's knowledge: whether agents will see it, and whether the code has moved on. */
public record Freshness(Library library, Git git) {
    private static final int MOST_NAMED = 3;
    private static final Pattern PATH =
            Pattern.compile("(?:\\./)?([\\p{L}\\p{N}_.][\\p{L}\\p{N}_.-]*+)/[\\p{L}\\p{N}_./-]*+");

    public List<Diagnostic> ofDocs() {
        List<Note<DocHeader>> docs =
                library.docs().stream().filter(doc -> doc.sound().isPresent()).toList();
        if (docs.isEmpty()) {
            return List.of();
        }
        List<String> uncommitted = uncommitted(library.docsFolder(), docs);
        List<Diagnostic> faults = new ArrayList<>(unseen(uncommitted, "DOC_UNCOMMITTED"));
        var scripts = new Scripts(git);
        String files = "/" + String.join("\n/", git.fields("ls-files", "-z"));
        for (Note<DocHeader> doc : docs) {
            if (!uncommitted.contains(doc.path())) {
                staleness(doc).ifPresent(faults::add);
            }
            Outline outline = Outline.of(doc.body(), doc.bodyLine());
            faults.addAll(missingPaths(doc, outline, files));
            outline.code()
                    .forEach(code -> scripts.missingIn(code.text())
                            .forEach(call -> faults.add(Diagnostic.warning(
                                            "DOC_SCRIPT_MISSING",
                                            "No package.json or makefile defines '" + call + "'.",
                                            "Name the command that the project has now.")
                                    .at(doc.path(), code.line()))));
        }
        return faults;
    }

    public List<Diagnostic> ofDecisions() {
        return unseen(uncommitted(library.docsFolder(), library.decisions()), "ADR_UNCOMMITTED");
    }

    public List<Diagnostic> ofWiki() {
        List<Note<WikiPage.Header>> pages =
                library.wiki().pages().stream().map(WikiPage::note).toList();
        return unseen(uncommitted(library.wikiFolder(), pages), "WIKI_UNCOMMITTED");
    }

    /** Ignored files count, and so does all of a folder outside the repository. */
    private List<String> uncommitted(Path folder, List<? extends Note<?>> notes) {
        List<String> paths = notes.stream().map(Note::path).toList();
        if (paths.isEmpty() || !folder.startsWith(library.root())) {
            return paths;
        }
        String within = ":(literal)./" + library.relative(folder);
        Set<String> committed = new HashSet<>(git.fields("ls-files", "-z", "--", within));
        git.fields(
                        "--no-optional-locks",
                        "diff",
                        "--name-only",
                        "-z",
                        "--relative",
                        "--no-renames",
                        "HEAD",
                        "--",
                        within)
                .forEach(committed::remove);
        return paths.stream().filter(path -> !committed.contains(path)).toList();
    }

    private static List<Diagnostic> unseen(List<String> paths, String code) {
        if (paths.isEmpty()) {
            return List.of();
        }
        String subject = paths.size() == 1 ? "This file is" : "This file and " + (paths.size() - 1) + " more are";
        return List.of(Diagnostic.warning(
                        code,
                        subject + " not committed, and agents read a change's worktree, which starts from a commit.",
                        "Commit " + some(paths) + ".")
                .at(paths.getFirst()));
    }

    private Optional<Diagnostic> staleness(Note<DocHeader> doc) {
        List<String> watched = doc.sound().orElseThrow().reviewOn();
        if (watched.isEmpty()) {
            return Optional.empty();
        }
        String reviewed = git.run("rev-list", "-1", "HEAD", "--", ":(literal)" + doc.path());
        List<String> changed =
                git.fields("diff", "--name-only", "-z", "--relative", "--no-renames", reviewed, "HEAD", "--").stream()
                        .filter(new Area(watched)::contains)
                        .toList();
        return changed.isEmpty()
                ? Optional.empty()
                : Optional.of(Diagnostic.warning(
                                "DOC_STALE",
                                "Since the doc's last commit, its review_on paths changed: " + some(changed) + ".",
                                "Read it against them, set 'updated' to today, and commit it.")
                        .at(doc.path()));
    }

    /** A path may start anywhere in the project, and may name what a build makes, which git ignores. */
    private List<Diagnostic> missingPaths(Note<?> doc, Outline outline, String files) {
        List<Outline.Piece> absent = outline.spans().stream()
                .filter(span -> isPath(span.text()))
                .filter(span -> References.existing(library.root(), span.text()).isEmpty())
                .filter(span -> !files.contains("/" + span.text().replaceFirst("^\\./", "")))
                .toList();
        if (absent.isEmpty()) {
            return List.of();
        }
        // Both as a file and as a folder, since git cannot tell which a missing path is.
        String asked = absent.stream()
                .map(span -> span.text() + "\0" + span.text() + "/\0")
                .collect(joining());
        Set<String> ignored = Set.copyOf(List.of(git.attempt(asked, List.of("check-ignore", "-z", "--stdin"))
                .stdout()
                .split("\0")));
        return absent.stream()
                .filter(span -> !ignored.contains(span.text()) && !ignored.contains(span.text() + "/"))
                .map(span -> Diagnostic.warning(
                                "DOC_PATH_MISSING",
                                "The project has no '" + span.text() + "'.",
                                "Name the place where it is now.")
                        .at(doc.path(), span.line()))
                .toList();
    }

    /** Tells src/cart and gone/cart.js from application/json and example.com/cart.js. */
    private boolean isPath(String code) {
        Matcher path = PATH.matcher(code);
        return path.matches()
                && !code.contains("..")
                && (References.existing(library.root(), path.group(1))
                                .filter(Files::isDirectory)
                                .isPresent()
                        || (path.group(1).indexOf('.', 1) < 0 && code.matches(".*\\.[a-z]{1,5}")));
    }

    private static String some(List<String> paths) {
        return String.join(", ", paths.subList(0, Math.min(MOST_NAMED, paths.size())))
                + (paths.size() > MOST_NAMED ? " and " + (paths.size() - MOST_NAMED) + " more" : "");
    }
}
