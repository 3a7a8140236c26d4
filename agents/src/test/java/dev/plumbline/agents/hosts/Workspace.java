package dev.plumbline.agents.hosts;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plumbline.agents.AgentTask.Access;
import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Git;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A git repository and a home folder, side by side. */
final class Workspace {
    final Path top;
    final Git git;
    final Installer installer;
    final Map<String, Access> roles =
            new TreeMap<>(Map.of("planner", Access.WRITE, "verifier", Access.RUN, "reviewer", Access.READ));

    Workspace(Path temporary) throws IOException {
        top = temporary.toRealPath();
        git = new Git(Caller.silent(
                Folders.create(top.resolve("my shop")),
                Map.of(
                        "PATH",
                        System.getenv("PATH"),
                        "HOME",
                        Folders.create(top.resolve("home")).toString())));
        git.run("init", "-q");
        installer = new Installer(git);
    }

    Path file(String path) {
        return git.directory().resolve(path).normalize();
    }

    void write(String path, String text) {
        AtomicFiles.write(file(path), text);
    }

    String read(String path) {
        return TextFiles.readExact(file(path));
    }

    HostReport install(String... hosts) {
        return installer.install(Installer.Order.of(List.of(hosts)), roles);
    }

    HostReport installWith(String option, String... hosts) {
        return installer.install(new Installer.Order(List.of(hosts), List.of(option), List.of(), null, false), roles);
    }

    HostReport check(String... hosts) {
        return installer.check(Installer.Order.of(List.of(hosts)), roles);
    }

    HostReport uninstall(String... hosts) {
        return installer.uninstall(List.of(hosts), false);
    }

    /** Every file, link and folder outside PLUMB_HOME. */
    Map<String, String> snapshot() throws IOException {
        try (Stream<Path> all = Files.walk(top)) {
            return all.filter(path -> !path.startsWith(top.resolve("home/.plumb")))
                    .collect(toMap(
                            path -> Folders.relative(top, path),
                            path -> Files.isSymbolicLink(path)
                                    ? "link"
                                    : Files.isDirectory(path) ? "folder" : Draft.bytesOf(path)));
        }
    }

    /** Each as "CODE target". */
    static List<String> faultsOf(Runnable command) {
        PlumbException failure = catchThrowableOfType(PlumbException.class, command::run);
        assertThat(failure).as("the command fails").isNotNull();
        return failure.diagnostics().stream()
                .map(fault -> fault.code() + (fault.target() == null ? "" : " " + fault.target()))
                .toList();
    }
}
