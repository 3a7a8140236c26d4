package dev.plumbline.agents.hosts;

import static java.util.stream.Collectors.toSet;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out the edits that bring the files of one {@link Manifest} to what is wanted, and then makes them. */
final class Reconciler {
    private final Path project;
    private final Path manifestFile;
    private final boolean personal;
    private final boolean force;
    private final Manifest recorded;
    private final Map<String, Manifest.Entry> entries = new TreeMap<>();
    private final Map<String, Map<String, String>> before = new TreeMap<>();
    private final Map<String, Manifest.Choice> choices;
    private final Map<String, Draft> drafts = new TreeMap<>();
    private final Set<Draft> overridden = new LinkedHashSet<>();
    private final Map<String, Diagnostic> kept = new TreeMap<>();
    private final Set<String> lacking = new HashSet<>();
    private final Set<String> blocked = new HashSet<>();

    /** @param force whether the user's text gives way to ours */
    Reconciler(Path project, Path manifestFile, boolean personal, boolean force) {
        this.project = project;
        this.manifestFile = manifestFile;
        this.personal = personal;
        this.force = force;
        recorded = Manifest.read(manifestFile);
        recorded.entries().forEach(entry -> entries.put(entry.key(), entry));
        recorded.before().forEach((file, notes) -> before.put(file, new TreeMap<>(notes)));
        choices = new TreeMap<>(recorded.choices());
    }

    /** The hosts that this manifest has something of in the project. */
    Stream<String> hosts() {
        return Host.ids().stream()
                .filter(id -> recorded.entries().stream()
                        .anyMatch(entry -> entry.owners().contains(ownerOf(id))));
    }

    Manifest.Choice choice(Host host) {
        return choices.getOrDefault(ownerOf(host.id()), Manifest.Choice.NONE);
    }

    void choose(Host host, Manifest.Choice choice) {
        choices.compute(ownerOf(host.id()), (_, _) -> choice.options().isEmpty() ? null : choice);
    }

    /** All that the host should have; whatever else it had goes. */
    void want(Host host, List<Piece> pieces) {
        String owner = ownerOf(host.id());
        Map<Manifest.Entry, Piece> wanted = new LinkedHashMap<>();
        pieces.stream()
                .filter(piece -> piece.personal() == personal)
                .forEach(piece -> wanted.put(entryFor(piece, owner), piece));
        Set<String> keys = wanted.keySet().stream().map(Manifest.Entry::key).collect(toSet());
        List.copyOf(entries.values()).stream()
                .filter(entry -> entry.owners().contains(owner) && !keys.contains(entry.key()))
                .forEach(entry -> release(entry, owner));
        wanted.forEach(this::put);
    }

    private void put(Manifest.Entry entry, Piece piece) {
        Manifest.Entry old = entries.get(entry.key());
        Optional<String> present = draftOf(entry).fingerprint(entry.format(), entry.slot());
        if (!present.equals(Optional.of(entry.digest()))) {
            lacking.addAll(entry.owners());
            if (present.isPresent() && !mayReplace(entry, old, present.get())) {
                blocked.addAll(entry.owners());
                return;
            }
            draftOf(entry).put(piece, notesOf(entry));
        } else if (old == null && entry.format().editor() instanceof JsonEntry) {
            // It has no marker, and the user had it before us.
            return;
        }
        entries.put(
                entry.key(),
                old == null ? entry : entry.ownedBy(Stream.concat(old.owners().stream(), entry.owners().stream())));
    }

    private void release(Manifest.Entry entry, String owner) {
        if (entry.owners().size() > 1) {
            entries.put(entry.key(), entry.ownedBy(entry.owners().stream().filter(other -> !other.equals(owner))));
            return;
        }
        Optional<String> present = draftOf(entry).fingerprint(entry.format(), entry.slot());
        if (present.isPresent()) {
            if (!mayReplace(entry, entry, present.get())) {
                return;
            }
            draftOf(entry).remove(entry.format(), entry.slot(), notesOf(entry));
        }
        entries.remove(entry.key());
    }

    private boolean mayReplace(Manifest.Entry entry, Manifest.@Nullable Entry old, String present) {
        if (old != null && old.digest().equals(present)) {
            return true;
        }
        if (force) {
            overridden.add(draftOf(entry));
            return true;
        }
        String what = switch (entry.format()) {
            case FILE -> "This file";
            case JSON, JSON_ITEM -> "'" + String.join(".", entry.slot()) + "'";
            default -> "The section marked 'plumb'";
        };
        kept.put(
                entry.key(),
                Diagnostic.error(
                                old == null ? "HOST_FILE_FOREIGN" : "HOST_FILE_EDITED",
                                what + (old == null ? " is not Plumbline's" : " was edited")
                                        + ", so it stays as it is.",
                                "Add --force to give it up; a copy is kept. A skill of your own belongs in .plumb/skills/.")
                        .at(entry.file()));
        return false;
    }

    /** Whether the files have all that the host wants, or will have once the edits are {@code applied}. */
    boolean isSettled(Host host, boolean applied) {
        return !blocked.contains(ownerOf(host.id())) && (applied || !lacking.contains(ownerOf(host.id())));
    }

    /** The user's text that stands in the way. */
    Stream<Diagnostic> kept() {
        return kept.values().stream();
    }

    Stream<HostReport.Change> changes() {
        Stream<HostReport.Change> files = drafts.values().stream().flatMap(draft -> draft.change().stream());
        return personal || result().equals(recorded)
                ? files
                : Stream.concat(
                        files,
                        Stream.of(HostReport.Change.of(
                                Folders.relative(project, manifestFile),
                                Files.exists(manifestFile),
                                !result().equals(Manifest.EMPTY))));
    }

    /** Gives the copies of the user's text that was replaced. */
    List<Path> apply(Path backups) {
        List<Path> copies =
                overridden.stream().map(draft -> draft.backUp(backups)).toList();
        List<Draft> changed = drafts.values().stream()
                .filter(draft -> draft.change().isPresent())
                .toList();
        if (changed.isEmpty() && result().equals(recorded)) {
            return copies;
        }
        // New entries are recorded first and old ones last, so that after a kill none is taken for the user's.
        Map<String, Manifest.Entry> both = new TreeMap<>(entries);
        recorded.entries().forEach(entry -> both.put(entry.key(), entry));
        Map<String, Map<String, String>> notes = new TreeMap<>(recorded.before());
        before.forEach((file, now) -> notes.merge(file, now, (earlier, _) -> {
            Map<String, String> all = new TreeMap<>(earlier);
            all.putAll(now);
            return all;
        }));
        manifestOf(both, notes).write(manifestFile, project);
        changed.forEach(draft -> draft.save(project));
        result().write(manifestFile, project);
        return copies;
    }

    private Manifest result() {
        return manifestOf(entries, before);
    }

    private Manifest manifestOf(Map<String, Manifest.Entry> all, Map<String, Map<String, String>> notes) {
        Set<String> files = all.values().stream().map(Manifest.Entry::file).collect(toSet());
        Map<String, Map<String, String>> needed = new TreeMap<>(notes);
        needed.entrySet().removeIf(file -> file.getValue().isEmpty() || !files.contains(file.getKey()));
        return new Manifest(Manifest.VERSION, List.copyOf(all.values()), needed, choices);
    }

    /** Named by where it really is, so that two links to one file give one entry; but no outside path is committed. */
    private Manifest.Entry entryFor(Piece piece, String owner) {
        Path real = Draft.behindLinks(piece.file());
        return new Manifest.Entry(
                personal ? real.toString() : Folders.relative(project, real.startsWith(project) ? real : piece.file()),
                piece.format(),
                piece.slot(),
                piece.format().editor().fingerprint(piece.content()),
                List.of(owner));
    }

    private Draft draftOf(Manifest.Entry entry) {
        Path file = project.resolve(entry.file()).normalize();
        if (!personal && !file.startsWith(project)) {
            throw new PlumbException(Diagnostic.error(
                            Manifest.INVALID, "'" + entry.file() + "' is outside the project.", "Remove its entry.")
                    .at(manifestFile.toString()));
        }
        Path real = Draft.behindLinks(file);
        String name = real.startsWith(project) ? Folders.relative(project, real) : real.toString();
        return drafts.computeIfAbsent(name, _ -> new Draft(real, name, entry.format()));
    }

    private Map<String, String> notesOf(Manifest.Entry entry) {
        return before.computeIfAbsent(entry.file(), _ -> new TreeMap<>());
    }

    /** A file in the user's home can serve several projects. */
    private String ownerOf(String host) {
        return personal ? host + " " + project : host;
    }
}
