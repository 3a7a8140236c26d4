package dev.plumbline.specs.journal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Git;
import dev.plumbline.specs.journal.Transaction.Move;
import dev.plumbline.specs.model.CapabilityUpdate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransactionTest {
    private static final String CART = "specs/cart/spec.md";
    private static final String OLD = "\uFEFFold cart\r\n";
    private static final Move MOVE = new Move("changes/c", "changes/archive/c", true);
    private static final List<CapabilityUpdate> UPDATES = List.of(
            update(CART, "new cart"), update("specs/pay/card/spec.md", "new card"), update("specs/gone/spec.md", null));

    /** No code of the transaction handles an error, so it stops as a killed process would. */
    private static final class Killed extends Error {}

    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aKillAtAnyWriteOfTheUpdateAndOfItsRecoveryLeavesAllOrNothing(boolean archive) throws IOException {
        Consumer<Transaction> update = transaction -> transaction.commit(UPDATES, () -> {}, archive ? MOVE : null);
        Map<String, String> nothing = tree(project());
        Path finished = project();
        assertThat(killedAt(-1, finished, update)).isFalse();
        Map<String, String> all = tree(finished);
        assertThat(all).containsEntry(CART, "new cart").doesNotContainKeys("specs/gone", "changes/archive/c/runs");

        Set<Map<String, String>> outcomes = new HashSet<>();
        for (int write = 0; killedAt(write, project(), update); write++) {
            boolean recoveryKilled = true;
            for (int recoveryWrite = 0; recoveryKilled; recoveryWrite++) {
                Path root = project();
                killedAt(write, root, update);
                recoveryKilled = killedAt(recoveryWrite, root, Transaction::recover);
                recover(root);
                assertThat(Transaction.isPending(root)).isFalse();
                outcomes.add(tree(root));
            }
        }
        assertThat(outcomes).isEqualTo(archive ? Set.of(nothing, all) : Set.of(nothing));
    }

    @Test
    void anEditMadeAfterTheKillStaysAndTheEarlierTextIsSetAside() throws IOException {
        Path root = killedBeforeTheMove();
        AtomicFiles.write(root.resolve(CART), "my edit");

        Diagnostic kept = recover(root).getLast();

        assertThat(kept.code()).isEqualTo("SPEC_EDIT_KEPT");
        assertThat(tree(root))
                .containsEntry(CART, "my edit")
                .containsKey("specs/gone/spec.md")
                .doesNotContainKey("specs/pay");
        assertThat(TextFiles.readExact(root.resolve(kept.text().replaceAll("(?s).* in (\\S+)\\.$", "$1"))))
                .isEqualTo(OLD);
    }

    @Test
    void recoveryRemovesAHalfWrittenTemporaryFile() throws IOException {
        Path root = killedBeforeTheMove();
        AtomicFiles.write(root.resolve("specs/pay/card/.plumb-1f.tmp"), "new c");

        recover(root);

        assertThat(tree(root)).isEqualTo(tree(project()));
    }

    @Test
    void aFailedCheckUndoesTheUpdate() throws IOException {
        Path root = project();
        Runnable check = () -> {
            throw new IllegalStateException("twice");
        };

        assertThatThrownBy(() -> killedAt(-1, root, transaction -> transaction.commit(UPDATES, check, MOVE)))
                .hasMessage("twice");
        assertThat(tree(root)).isEqualTo(tree(project()));
    }

    @Test
    void aSecondUpdateWaitsForTheFirst() throws IOException {
        Path root = project();
        try (var _ = Transaction.open(root, Deadline.after(Duration.ZERO))) {
            assertThatThrownBy(() -> recover(root)).hasMessageContaining("another command is updating the specs");
        }
    }

    @Test
    void gitDoesNotSeeTheJournal() throws IOException {
        Path root = killedBeforeTheMove();
        var git = new Git(Caller.silent(root, Map.of("PATH", requireNonNull(System.getenv("PATH")))));
        git.run("init", "-q");

        assertThat(Transaction.isPending(root)).isTrue();
        assertThat(git.run("status", "--porcelain")).contains("specs/").doesNotContain(".plumb");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"version\": 2}",
                "{\"version\": 1, \"fi",
                "{\"version\": 1, \"files\": [{\"file\": \"../x.md\", \"before\": \"\"}], \"newFolders\": []}"
            })
    void aJournalThatThisVersionDidNotWriteIsRefused(String journal) throws IOException {
        Path root = project();
        AtomicFiles.write(root.resolve(".plumb/journal/pending.json"), journal);

        assertThatThrownBy(() -> recover(root)).hasMessageContaining("JOURNAL_INVALID");
    }

    private Path killedBeforeTheMove() throws IOException {
        Path root = project();
        Runnable kill = () -> {
            throw new Killed();
        };
        killedAt(-1, root, transaction -> transaction.commit(UPDATES, kill, MOVE));
        return root;
    }

    private static boolean killedAt(int write, Path root, Consumer<Transaction> work) {
        var writes = new AtomicInteger();
        try (var transaction = Transaction.open(root, Deadline.after(Duration.ZERO), () -> {
            if (writes.getAndIncrement() == write) {
                throw new Killed();
            }
        })) {
            work.accept(transaction);
            return false;
        } catch (Killed e) {
            return true;
        }
    }

    private static List<Diagnostic> recover(Path root) {
        try (var transaction = Transaction.open(root, Deadline.after(Duration.ZERO))) {
            return transaction.recover();
        }
    }

    private static CapabilityUpdate update(String file, @Nullable String text) {
        return new CapabilityUpdate(file, List.of(), file, () -> text);
    }

    private Path project() throws IOException {
        Path root = Files.createTempDirectory(scratch, "project");
        Stream.of(CART, "specs/gone/spec.md", "changes/c/runs/log")
                .forEach(file -> AtomicFiles.write(root.resolve(file), OLD));
        return root;
    }

    private static Map<String, String> tree(Path root) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            return paths.filter(path -> !path.startsWith(root.resolve(".plumb")))
                    .collect(toMap(
                            path -> Folders.relative(root, path),
                            path -> Files.isDirectory(path) ? "" : TextFiles.readExact(path)));
        }
    }
}
