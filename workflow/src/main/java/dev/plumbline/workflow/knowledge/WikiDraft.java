package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Digest;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Brood;
import dev.plumbline.core.process.Git;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The distiller's throw-away clone: the last commit, with the wiki as the user has it now. Unlike a worktree, it
 * shares no branch or stash with the user's repository and leaves no trace in it.
 */
final class WikiDraft implements AutoCloseable {
    private final Library draft;
    private final Caller caller;
    private final Brood programs;
    private final Map<String, String> committed;
    private final Map<String, String> original;
    private final Set<String> knownFaults;

    WikiDraft(Library users, Git git, Path folder) {
        draft = new Library(folder, new Config.Project(users.config().docs(), users.relative(users.wikiFolder())));
        programs = new Brood(Digest.of(folder.toString()));
        caller = programs.adopt(git.caller().in(folder));
        close();
        // Without links, nothing written in the clone can land outside it.
        new Git(git.caller().with(Map.of("GIT_LFS_SKIP_SMUDGE", "1")))
                .run(
                        "clone",
                        "--quiet",
                        "--shared",
                        "--origin=origin",
                        "--config=core.symlinks=false",
                        ".",
                        folder.toString());
        new Git(caller).run("remote", "remove", "origin");
        committed = pages(draft);
        original = pages(users);
        committed.keySet().forEach(path -> Folders.delete(folder.resolve(path)));
        Folders.create(draft.wikiFolder());
        original.forEach((path, text) -> AtomicFiles.write(folder.resolve(path), text));
        knownFaults = lint().stream().map(WikiDraft::identity).collect(Collectors.toSet());
    }

    /** For the agent. */
    Caller caller() {
        return caller;
    }

    /** What the agent made of the wiki. Whatever it left running is ended first, so that nothing is added unjudged. */
    List<PageEdit> edits() {
        programs.end();
        Map<String, String> now = pages(draft);
        return Stream.concat(original.keySet().stream(), now.keySet().stream())
                .distinct()
                .map(path -> new PageEdit(path, original.getOrDefault(path, ""), now.getOrDefault(path, "")))
                .filter(edit -> !edit.before().equals(edit.after()))
                .toList();
    }

    /** What stands against taking the edits. Faults that the wiki had before are not the distiller's. */
    List<Diagnostic> faults(List<PageEdit> edits) {
        List<Diagnostic> faults = new ArrayList<>();
        var secrets = Redactor.of(caller.environment());
        for (PageEdit edit : edits) {
            loss(edit).ifPresent(fault -> faults.add(fault.at(edit.path())));
            if (edit.added().stream().anyMatch(line -> !secrets.mask(line).equals(line))) {
                faults.add(Diagnostic.error("DISTILL_SECRET", "The page has gained a secret.", "Remove it.")
                        .at(edit.path()));
            }
        }
        lint().stream().filter(fault -> !knownFaults.contains(identity(fault))).forEach(faults::add);
        return faults;
    }

    /** A correction may replace a few lines that git has, but none that only the user's checkout has. */
    private Optional<Diagnostic> loss(PageEdit edit) {
        List<String> lost = edit.lost();
        List<String> irreplaceable =
                PageEdit.linesOnlyIn(String.join("\n", lost), committed.getOrDefault(edit.path(), ""));
        if (!irreplaceable.isEmpty()) {
            return Optional.of(Diagnostic.error(
                    "DISTILL_LOSS",
                    "A line that is not committed is gone: " + Note.line(irreplaceable.getFirst()),
                    "Put it back. Only committed lines may be changed."));
        }
        return 3 * lost.size() > PageEdit.linesOnlyIn(edit.before(), "").size()
                ? Optional.of(Diagnostic.error(
                        "DISTILL_LOSS",
                        "Over a third of the page is gone.",
                        "Put it back, and change only the lines that are wrong."))
                : Optional.empty();
    }

    private List<Diagnostic> lint() {
        return WikiLint.check(draft).diagnostics();
    }

    /** Without the line, which moves when text is added above it. */
    private static String identity(Diagnostic fault) {
        return fault.code() + String.valueOf(fault.target()).replaceFirst(":\\d+$", "") + fault.message();
    }

    private static Map<String, String> pages(Library library) {
        Map<String, String> pages = new TreeMap<>();
        NoteReader.files(library.wikiFolder(), NoteReader.MAX_DEPTH)
                .keySet()
                .forEach(file -> pages.put(library.relative(file), TextFiles.readExact(file)));
        return pages;
    }

    @Override
    public void close() {
        programs.end();
        Folders.delete(draft.root());
    }
}
