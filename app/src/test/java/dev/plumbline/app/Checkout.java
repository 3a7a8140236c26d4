package dev.plumbline.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.Globs;
import dev.plumbline.core.files.TextFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;

/**
 * A copy of the launcher with sources of its own, in a path with spaces. A stand-in for Maven hands it the libraries of
 * the tests' class path, so that no build starts within the build. {@code -Dplumb.bash=PATH} picks its bash.
 */
record Checkout(Path root) {
    private static final Path ORIGINAL = Path.of("..").toAbsolutePath().normalize();
    private static final String APP = "app/src/main/java/dev/plumbline/app/";

    private static Checkout shared;

    /** The whole product and the {@link Probes}; one for all tests, as its build takes seconds. */
    static synchronized Checkout withProbes() throws IOException {
        if (shared == null) {
            Path root = Path.of("target/probed checkout").toAbsolutePath();
            Folders.delete(root);
            var checkout = bare(root);
            checkout.copy("*/pom.xml", "*/src/main");
            Files.copy(Path.of("src/test/java/dev/plumbline/app/Probes.java"), checkout.source("Probes.java"));
            checkout.edit("Commands.java", "new CommandTable(all)", "new CommandTable(Probes.addedTo(all))");
            shared = checkout;
        }
        return shared;
    }

    /** A program that only prints "first", for tests of the build itself. */
    static Checkout tiny(Path folder) throws IOException {
        var checkout = bare(folder.resolve("a checkout"));
        checkout.copy("app/pom.xml");
        AtomicFiles.write(checkout.source("Main.java"), """
                package dev.plumbline.app;
                public class Main {
                    public static void main(String[] arguments) throws Exception {
                        new java.io.File(System.getProperty("plumb.build"), "daemon-commands").createNewFile();
                        System.out.println("first");
                    }
                }
                """);
        return checkout;
    }

    private static Checkout bare(Path root) throws IOException {
        var checkout = new Checkout(root);
        checkout.copy("plumb", "pom.xml", "scripts/launcher");
        String bash = System.getProperty("plumb.bash", "/bin/bash");
        AtomicFiles.write(
                checkout.launcher(), TextFiles.read(checkout.launcher()).replace("#!/bin/bash", "#!" + bash));
        Path libraries = Folders.create(checkout.tools().resolve("libraries"));
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator)) {
            Path jar = Path.of(entry);
            if (entry.endsWith(".jar") && !jar.getFileName().toString().startsWith("plumbline-")) {
                Files.copy(jar, libraries.resolve(jar.getFileName()));
            }
        }
        Path maven = Files.writeString(checkout.tools().resolve("mvn"), """
                #!/bin/sh
                tools=${0%/*}
                echo run >>"$tools/runs"
                while [ -e "$tools/stall" ]; do sleep 0.1; done
                for last; do :; done
                cp -R "$tools/libraries" "${last#*=}"
                """, UTF_8);
        Files.setPosixFilePermissions(maven, PosixFilePermissions.fromString("rwx------"));
        return checkout;
    }

    Path launcher() {
        return root.resolve("plumb");
    }

    Path tools() {
        return root.resolve("tools");
    }

    Path source(String name) {
        return root.resolve(APP + name);
    }

    Path build() {
        Path builds = root.resolve("target/launcher");
        return builds.resolve(
                TextFiles.read(builds.resolve("current")).lines().findFirst().orElseThrow());
    }

    void edit(String name, String from, String to) throws IOException {
        String text = TextFiles.read(source(name));
        assertThat(text).contains(from);
        Files.writeString(source(name), text.replace(from, to));
    }

    private void copy(String... globs) throws IOException {
        for (Path file : Globs.of(List.of(globs)).find(ORIGINAL)) {
            Path copy = root.resolve(ORIGINAL.relativize(file));
            Folders.create(copy.getParent());
            Files.copy(file, copy);
        }
    }
}
