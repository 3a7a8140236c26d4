package dev.plumbline.specs.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Digest;
import dev.plumbline.core.files.FileLock;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.model.CapabilityUpdate;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Changes several spec files, and moves a change's folder, all or nothing. It holds the project's lock while open.
 *
 * <p>The journal is written first. The update counts once the folder has moved or, without a move, once the journal is
 * gone. Before that point recovery goes back and never forward, so that a user who has reset their checkout since is
 * not surprised by an update that finishes itself.
 */
public final class Transaction implements AutoCloseable {
    private static final String FOLDER = ".plumb/journal";
    private static final String JOURNAL = FOLDER + "/pending.json";
    private static final String RUNS = "runs";

    /** With {@code dropRuns}, the folder's {@code runs/} is deleted once it has moved. */
    public record Move(String from, String to, boolean dropRuns) {}

    private final Path root;
    private final FileLock lock;
    private final Runnable beforeEachWrite;

    private Transaction(Path root, FileLock lock, Runnable beforeEachWrite) {
        this.root = root;
        this.lock = lock;
        this.beforeEachWrite = beforeEachWrite;
    }

    /** Whether an update is under way, or was cut short. */
    public static boolean isPending(Path root) {
        return Files.exists(root.resolve(JOURNAL));
    }

    /** Waits for any other update to end. */
    public static Transaction open(Path root, Deadline deadline) {
        return open(root, deadline, () -> {});
    }

    static Transaction open(Path root, Deadline deadline, Runnable beforeEachWrite) {
        Path folder = Folders.create(root.resolve(FOLDER));
        try {
            // Not through a temporary file, which git would see.
            Files.writeString(folder.resolve(".gitignore"), "*\n", StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write in " + folder, e);
        }
        deadline.waitingBecause("another command is updating the specs", "Try again when it has ended.");
        while (true) {
            Optional<FileLock> lock = FileLock.tryAcquire(folder.resolve("lock"));
            if (lock.isPresent()) {
                return new Transaction(root, lock.get(), beforeEachWrite);
            }
            deadline.pause(Duration.ofMillis(10));
        }
    }

    /** Writes the updates, runs {@code check} on the result and makes the move. Any failure undoes it all. */
    public void commit(List<CapabilityUpdate> updates, Runnable check, @Nullable Move move) {
        Journal journal = prepare(updates, move);
        step(() -> AtomicFiles.write(root.resolve(JOURNAL), Json.compact(journal)));
        try {
            journal.files().forEach(entry -> put(entry.file(), entry.after()));
            journal.files().forEach(entry -> prune(folderOf(entry.file())));
            check.run();
            if (move != null) {
                step(() -> Folders.create(folderOf(move.to())));
                step(() ->
                        Files.move(root.resolve(move.from()), root.resolve(move.to()), StandardCopyOption.ATOMIC_MOVE));
            }
        } catch (RuntimeException e) {
            undo(journal);
            throw e;
        }
        finish(journal);
    }

    /** Settles an update that was cut short, and says what it did. */
    public List<Diagnostic> recover() {
        sweep(root.resolve(FOLDER));
        if (!isPending(root)) {
            return List.of();
        }
        Journal journal = Journal.read(root, JOURNAL);
        Move move = journal.move();
        if (move != null && !Files.exists(root.resolve(move.from())) && Files.exists(root.resolve(move.to()))) {
            finish(journal);
            return List.of(Diagnostic.warning("SPECS_RECOVERED", "An interrupted archive was completed.", "Commit it.")
                    .at(move.to()));
        }
        List<Diagnostic> notes = undo(journal);
        notes.addFirst(Diagnostic.warning(
                "SPECS_RECOVERED",
                "An interrupted update of the specs was undone.",
                "Apply or archive the change again."));
        return notes;
    }

    @Override
    public void close() {
        lock.close();
    }

    private Journal prepare(List<CapabilityUpdate> updates, @Nullable Move move) {
        List<Journal.Entry> files = updates.stream()
                .map(update -> new Journal.Entry(update.file(), textOf(update.file()), update.text()))
                .filter(entry -> !Objects.equals(entry.before(), entry.after()))
                .toList();
        List<String> newFolders = Stream.concat(
                        files.stream().map(Journal.Entry::file),
                        Stream.ofNullable(move).map(Move::to))
                .flatMap(path -> Stream.iterate(folderOf(path), folder -> !Files.exists(folder), Path::getParent))
                .map(folder -> Folders.relative(root, folder))
                .distinct()
                .sorted()
                .toList();
        return new Journal(Journal.VERSION, files, newFolders, move);
    }

    private void finish(Journal journal) {
        Move move = journal.move();
        if (move != null && move.dropRuns()) {
            step(() -> Folders.delete(root.resolve(move.to()).resolve(RUNS)));
        }
        step(() -> Files.delete(root.resolve(JOURNAL)));
    }

    private List<Diagnostic> undo(Journal journal) {
        List<Diagnostic> notes = new ArrayList<>();
        for (Journal.Entry entry : journal.files()) {
            sweep(folderOf(entry.file()));
            if (holds(entry.file(), entry.after())) {
                put(entry.file(), entry.before());
            } else if (!holds(entry.file(), entry.before())) {
                notes.add(keepEdited(entry));
            }
        }
        journal.newFolders().reversed().forEach(folder -> prune(root.resolve(folder)));
        step(() -> Files.delete(root.resolve(JOURNAL)));
        return notes;
    }

    /** The journal may hold the only copy of the earlier text, so that is set aside. */
    private Diagnostic keepEdited(Journal.Entry entry) {
        String before = entry.before();
        String fix = "It did not exist before; check what it says.";
        if (before != null) {
            String copy = FOLDER + "/before-" + Digest.of(before).substring(0, 12) + ".txt";
            put(copy, before);
            fix = "Compare it with its earlier text, in " + copy + ".";
        }
        return Diagnostic.warning(
                        "SPEC_EDIT_KEPT",
                        "This file was edited since, so it was left as it is. It may hold the update.",
                        fix)
                .at(entry.file());
    }

    private boolean holds(String file, @Nullable String text) {
        Path path = root.resolve(file);
        try {
            return text == null
                    ? !Files.exists(path)
                    : Files.isRegularFile(path) && Arrays.equals(Files.readAllBytes(path), text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + path, e);
        }
    }

    private @Nullable String textOf(String file) {
        return Files.exists(root.resolve(file)) ? TextFiles.readExact(root.resolve(file)) : null;
    }

    private void put(String file, @Nullable String text) {
        Path path = root.resolve(file);
        if (text == null) {
            step(() -> Files.deleteIfExists(path));
        } else {
            // A spec that is a link stays one.
            step(() -> AtomicFiles.write(Files.exists(path) ? path.toRealPath() : path, text));
        }
    }

    private void prune(Path folder) {
        if (Folders.isEmpty(folder)) {
            step(() -> Files.delete(folder));
        }
    }

    private void sweep(Path folder) {
        step(() -> AtomicFiles.removeLeftovers(folder));
    }

    private Path folderOf(String path) {
        return requireNonNull(root.resolve(path).getParent());
    }

    private interface Write {
        void run() throws IOException;
    }

    private void step(Write write) {
        beforeEachWrite.run();
        try {
            write.run();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot update the specs", e);
        }
    }
}
