package dev.plumbline.workflow.knowledge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.FrontMatter;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.Globs;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Follows what notes point at: files, anchors and globs. It remembers what it has seen, so it serves one check. */
final class References {
    private static final Pattern ELSEWHERE = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*+:|//");

    private final Path root;
    private final Map<Path, Outline> outlines = new HashMap<>();
    private final Map<String, List<String>> filesBelow = new HashMap<>();

    References(Path root) {
        this.root = root;
    }

    Outline outline(Note<?> note) {
        return outlines.computeIfAbsent(root.resolve(note.path()), _ -> Outline.of(note.body(), note.bodyLine()));
    }

    /** Spares parsing a file whose outline is known. */
    void know(Note<?> note, Outline outline) {
        outlines.put(root.resolve(note.path()), outline);
    }

    /** Links to other sites are not followed. */
    List<Diagnostic> brokenLinks(Note<?> note, Diagnostic.Severity severity, String ofFile, String ofAnchor) {
        List<Diagnostic> faults = new ArrayList<>();
        for (Outline.Piece link : outline(note).links()) {
            if (ELSEWHERE.matcher(link.text()).lookingAt()) {
                continue;
            }
            String[] parts = link.text().split("#", 2);
            Optional<Path> file = target(note, decode(parts[0].split("\\?", 2)[0]));
            String anchor = parts.length == 1 ? "" : decode(parts[1]).toLowerCase(Locale.ROOT);
            String subject = "The link to '" + Note.line(link.text()) + "' leads to no ";
            if (file.isEmpty()) {
                String fix = "Correct or remove it. Links are relative to their file.";
                faults.add(new Diagnostic(severity, ofFile, subject + "file.", null, fix).at(note.path(), link.line()));
            } else if (!anchor.isEmpty() && !anchor.equals("top")) {
                anchors(file.get())
                        .filter(anchors -> !anchors.contains(anchor))
                        .map(anchors -> Names.didYouMean(anchor, anchors) + "Correct or remove the part after '#'.")
                        .map(fix -> new Diagnostic(severity, ofAnchor, subject + "heading.", null, fix))
                        .ifPresent(fault -> faults.add(fault.at(note.path(), link.line())));
            }
        }
        return faults;
    }

    /** A warning for each glob under the front matter's {@code key} that matches nothing. */
    List<Diagnostic> emptyGlobs(Note<?> note, String key, Area area, String code) {
        return area.included().stream()
                .filter(glob -> !matchesAny(glob))
                .map(glob -> Diagnostic.warning(
                                code,
                                "'" + Note.line(glob) + "' in " + key + " matches no file.",
                                "Correct or remove it. Paths start at the top of the project.")
                        .at(note.path()))
                .toList();
    }

    private boolean matchesAny(String glob) {
        String stem = Area.stemOf(glob);
        if (existing(root, stem).filter(path -> path.startsWith(root)).isEmpty()) {
            return false;
        }
        if (glob.endsWith(stem) && !stem.isEmpty()) {
            return true;
        }
        List<String> files = filesBelow.computeIfAbsent(
                stem,
                _ -> Globs.of(List.of(stem.isEmpty() ? "**" : stem)).find(root).stream()
                        .map(file -> Folders.relative(root, file))
                        .toList());
        return files.stream().anyMatch(Globs.of(List.of(glob))::matches);
    }

    private Optional<Path> target(Note<?> note, String path) {
        Path file = root.resolve(note.path());
        if (path.isEmpty()) {
            return Optional.of(file);
        }
        return path.startsWith("/")
                ? existing(root, path.substring(1))
                : existing(requireNonNull(file.getParent()), path);
    }

    /** Empty for a file whose anchors we cannot tell, such as source code. */
    private Optional<Set<String>> anchors(Path file) {
        if (!outlines.containsKey(file) && NoteReader.isMarkdown(file.toString()) && Files.isRegularFile(file)) {
            try {
                outlines.put(
                        file, Outline.of(FrontMatter.of(NoteReader.text(file)).body(), 1));
            } catch (PlumbException e) {
                return Optional.empty();
            }
        }
        return Optional.ofNullable(outlines.get(file)).map(Outline::anchors);
    }

    static Optional<Path> existing(Path folder, String path) {
        try {
            return Optional.of(folder.resolve(path).normalize()).filter(Files::exists);
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private static String decode(String text) {
        try {
            return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException e) {
            // A lone percent sign stands for itself.
            return text;
        }
    }
}
