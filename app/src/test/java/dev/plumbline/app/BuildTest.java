package dev.plumbline.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildTest {
    private static final Shell.Result QUIET = new Shell.Result(0, "first\n", "");

    private Checkout checkout;
    private Shell shell;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        checkout = Checkout.tiny(folder);
        shell = new Shell(checkout, folder);
    }

    @AfterEach
    void close() throws IOException {
        shell.close();
    }

    @Test
    void simultaneousFirstUsesBuildOnceAndOnlyAnEditBuildsAgain() throws IOException {
        assertThat(shell.run("plumb & plumb & plumb & wait"))
                .isEqualTo(new Shell.Result(0, "first\n".repeat(3), "plumb: building...\n"));
        Path first = checkout.build();
        Files.setLastModifiedTime(
                checkout.source("Main.java"), FileTime.from(Instant.now().plusSeconds(3600)));
        assertThat(shell.run("plumb")).isEqualTo(QUIET);

        checkout.edit("Main.java", "first", "second");
        assertThat(shell.output("plumb")).isEqualTo("second");
        assertThat(checkout.build()).isNotEqualTo(first);
        assertThat(first.resolve("plumb.jar")).exists();
        assertThat(checkout.tools().resolve("runs")).hasContent("run");
    }

    @Test
    void aKilledBuildIsRedoneAndABrokenCacheGoesUnnoticed() throws IOException {
        Path stall = Files.createFile(checkout.tools().resolve("stall"));
        Process killed = shell.start("exec plumb");
        Shell.await(() -> Files.exists(checkout.tools().resolve("runs")));
        Stream.concat(Stream.of(killed.toHandle()), killed.descendants())
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
        Files.delete(stall);
        assertThat(shell.output("plumb")).isEqualTo("first");

        AtomicFiles.write(checkout.build().resolve("plumb.aot"), "not a cache");
        assertThat(shell.run("plumb")).isEqualTo(QUIET);
    }

    @Test
    void aCompileErrorIsShownAndCoded() throws IOException {
        checkout.edit("Main.java", "println", "misspelt");
        Shell.Result result = shell.run("plumb --json");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("misspelt");
        assertThat(Json.parse(result.out()).at("/diagnostics/0/code").asString())
                .isEqualTo("BUILD_FAILED");
    }

    @Test
    void aMissingJdkIsNamed() throws IOException {
        Path finder = checkout.root().resolve("scripts/launcher/jdk.sh");
        AtomicFiles.write(finder, TextFiles.read(finder).replace(">= 25", ">= 999"));
        Shell.Result result = shell.run("plumb");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("JDK_MISSING", "JAVA_HOME");
    }

    @Test
    void missingMavenIsNamed() throws IOException {
        Shell.Result result = shell.run("""
                for tool in chmod cksum find ln mkdir mktemp mv readlink rm sort touch tr; do
                  ln -s "$(type -P $tool)" bin
                done
                PATH=$PWD/bin plumb
                """);
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("MAVEN_MISSING", "fix: Install it");
    }

    @Test
    void anOlderJavaHomeIsPassedOver() throws IOException {
        AtomicFiles.write(shell.file("bin/old/release"), "JAVA_VERSION=\"1.8.0_392\"\n");
        Files.createSymbolicLink(shell.file("bin/old/bin"), Path.of(System.getProperty("java.home"), "bin"));
        String script =
                "source '%s/scripts/launcher/jdk.sh'; PATH=$JAVA_HOME/bin:$PATH JAVA_HOME=bin/old; _find_jdk; echo \"$_jdk\""
                        .formatted(checkout.root());
        assertThat(Path.of(shell.output(script)))
                .isEqualTo(Path.of(System.getProperty("java.home")).toRealPath());
    }
}
