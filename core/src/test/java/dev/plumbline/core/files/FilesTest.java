package dev.plumbline.core.files;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FilesTest {
    @TempDir
    Path folder;

    /** Holds a lock in another process until it is killed. */
    static final class Holder {
        public static void main(String[] arguments) throws IOException {
            try (var _ = FileLock.tryAcquire(Path.of(arguments[0])).orElseThrow()) {
                System.out.println("held");
                System.in.read();
            }
        }
    }

    private static String mode(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    @Test
    void aReaderNeverSeesHalfAFile() {
        Path file = folder.resolve("new/file");
        List<String> versions = List.of("a".repeat(100_000), "b".repeat(200_000));
        AtomicFiles.write(file, versions.getFirst());
        var writer = CompletableFuture.runAsync(() ->
                IntStream.range(0, 100).forEach(round -> AtomicFiles.write(file, versions.get(round % 2))));
        while (!writer.isDone()) {
            assertThat(TextFiles.read(file)).isIn(versions);
        }
        writer.join();
        assertThat(file.getParent().toFile().list()).containsExactly("file");
    }

    @Test
    void aReplacedFileKeepsItsModeUnlessItIsSecret() throws IOException {
        Path file = Files.createFile(folder.resolve("script"));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
        AtomicFiles.write(file, "new");
        assertThat(mode(file)).isEqualTo("rwxr-xr-x");
        AtomicFiles.writeOwnerOnly(file, "secret");
        assertThat(mode(file)).isEqualTo("rw-------");
        assertThat(mode(Folders.createOwnerOnly(folder.resolve("a/b")).getParent()))
                .isEqualTo("rwx------");
    }

    @Test
    void deletingAFolderDoesNotFollowItsLinks() throws IOException {
        AtomicFiles.write(folder.resolve("kept/file"), "");
        Files.createSymbolicLink(Folders.create(folder.resolve("gone")).resolve("link"), folder.resolve("kept"));
        Folders.delete(folder.resolve("gone"));
        assertThat(folder.resolve("gone")).doesNotExist();
        assertThat(folder.resolve("kept/file")).exists();
    }

    @Test
    void anUnreadableFileIsNamedWithItsCause() throws IOException {
        Path wide = Files.writeString(folder.resolve("wide"), "text", UTF_16);
        assertThatThrownBy(() -> TextFiles.read(wide)).hasMessageContaining("FILE_NOT_UTF8");
        assertThatThrownBy(() -> TextFiles.read(folder.resolve("none"))).hasMessageContaining("FILE_MISSING");
        assertThatThrownBy(() -> TextFiles.read(folder)).hasMessageContaining("FILE_UNREADABLE");
    }

    @Test
    void aLockHasOneHolderByAnyName() throws IOException {
        Path alias = Files.createSymbolicLink(folder.resolve("alias"), folder).resolve("lock");
        try (var _ = FileLock.tryAcquire(folder.resolve("lock")).orElseThrow()) {
            assertThat(FileLock.tryAcquire(folder.resolve("lock"))).isEmpty();
            assertThat(FileLock.tryAcquire(alias)).isEmpty();
        }
        FileLock.tryAcquire(alias).orElseThrow().close();
    }

    @Test
    void aKilledHolderFreesItsLock() throws Exception {
        Path file = folder.resolve("lock");
        String java = ProcessHandle.current().info().command().orElseThrow();
        Process holder = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), Holder.class.getName(), file.toString())
                .start();
        try {
            assertThat(holder.inputReader().readLine()).isEqualTo("held");
            assertThat(FileLock.tryAcquire(file)).isEmpty();
        } finally {
            holder.destroyForcibly().waitFor();
        }
        FileLock.tryAcquire(file).orElseThrow().close();
    }
}
