package dev.plumbline.browser.install;

import dev.plumbline.browser.launch.Caches;
import dev.plumbline.browser.launch.SystemPackage;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.FileLock;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.process.Capture;
import dev.plumbline.core.process.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The folder of downloaded browsers. A build enters and leaves it by one rename, so it is whole or absent. */
public record Shelf(Path folder) {
    public static final String FAILED = "BROWSER_INSTALL_FAILED";

    private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(60);

    public List<Release> list() {
        return Folders.list(folder).stream()
                .flatMap(build -> Release.ofFolder(String.valueOf(build.getFileName())).stream())
                .filter(release -> program(release).isPresent())
                .toList();
    }

    public Optional<Path> program(Release release) {
        return Caches.programOf(folder.resolve(release.folder()));
    }

    /** {@code fetch} puts the archive into the file that it is given. */
    public Path install(Release release, Consumer<Path> fetch, Caller caller) {
        alone(caller, scratch -> {
            if (program(release).isPresent()) {
                return;
            }
            Path zip = scratch.resolve("archive.zip");
            Path unpacked = scratch.resolve("unpacked");
            fetch.accept(zip);
            Archive.unpack(zip, unpacked);
            checkThatItRuns(release, unpacked, caller);
            Folders.delete(folder.resolve(release.folder()));
            rename(unpacked, folder.resolve(release.folder()));
        });
        return program(release).orElseThrow();
    }

    public void remove(Release release, Caller caller) {
        alone(caller, scratch -> rename(folder.resolve(release.folder()), scratch.resolve("removed")));
    }

    /** Gives {@code change} an empty scratch folder. What an interrupted change left there is dropped. */
    private void alone(Caller caller, Consumer<Path> change) {
        Path scratch = Folders.create(folder).resolve(".plumb-partial");
        try (var _ = lock(caller)) {
            try {
                Folders.delete(scratch);
                change.accept(Folders.create(scratch));
            } finally {
                Folders.delete(scratch);
            }
        }
    }

    private FileLock lock(Caller caller) {
        Path file = folder.resolve(".plumb-lock");
        Optional<FileLock> lock = FileLock.tryAcquire(file);
        if (lock.isEmpty()) {
            caller.console().progress("Waiting for another installation in " + folder);
        }
        for (; lock.isEmpty(); lock = FileLock.tryAcquire(file)) {
            Deadline.unlimited(caller.cancellation()).pause(Duration.ofMillis(100));
        }
        return lock.get();
    }

    /** One that cannot run would be chosen ahead of a system's browser that can. */
    private static void checkThatItRuns(Release release, Path unpacked, Caller caller) {
        Path program = Caches.programOf(unpacked)
                .orElseThrow(() -> new PlumbException(FAILED, "The download holds no browser.", "Check the mirror."));
        Program.Output output =
                Program.of(caller, program.toString(), "--version").run(caller.deadline(TIME_TO_ANSWER));
        if (!output.succeeded()) {
            throw new PlumbException(
                    FAILED,
                    (release.label() + " does not run here, and was not kept.\n" + Capture.tail(output.stderr()))
                            .strip(),
                    SystemPackage.installCommand(caller)
                            .map(command -> "The system's own package brings the libraries that it needs: " + command)
                            .orElse("Install the libraries that it names, and run the command again."));
        }
    }

    private static void rename(Path from, Path to) {
        try {
            Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot move " + from, e);
        }
    }
}
