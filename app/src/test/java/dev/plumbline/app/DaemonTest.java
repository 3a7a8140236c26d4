package dev.plumbline.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DaemonTest {
    private Checkout checkout;
    private Shell shell;
    private Path address;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        checkout = Checkout.withProbes();
        shell = new Shell(checkout, folder);
        address = shell.file("a home/daemon/address");
    }

    @AfterEach
    void close() throws IOException {
        shell.close();
    }

    private long daemon() throws IOException {
        return Long.parseLong(shell.output("plumb warm pid"));
    }

    @Test
    void onlyADaemonCommandStartsOneAndStopEndsIt() throws IOException {
        assertThat(shell.output("plumb --version; plumb here echo 'a warm day'; plumb daemon status"))
                .matches("plumb \\d+\\.\\d+\\.\\d+\\S*\n.*warm day.*\nNo daemon is running.");
        long pid =
                Json.parse(shell.output("plumb --json daemon start")).get("pid").asLong();
        assertThat(daemon()).isEqualTo(pid);
        assertThat(shell.output("plumb here pid")).isNotEqualTo("" + pid);
        assertThat(shell.output("plumb daemon status --json"))
                .isEqualTo("{\"ok\":true,\"running\":true,\"pid\":" + pid + "}");
        assertThat(shell.output("plumb daemon stop; plumb daemon stop"))
                .isEqualTo("The daemon has stopped.\nNo daemon was running.");
        Shell.awaitEnd(pid);
    }

    @Test
    void simultaneousFirstCommandsShareOneDaemon() throws IOException {
        assertThat(shell.output("for n in 1 2 3 4; do plumb warm pid & done; wait")
                        .lines())
                .hasSize(4)
                .containsOnly("" + daemon());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theDaemonKeepsNoPipeAndNoVariableOfItsFirstCaller() throws IOException {
        String pid = shell.output("SOME_KEY=made-up PLUMB_X=1 plumb warm pid 2>&1 5>&1 9>&1 | cat")
                .lines()
                .toList()
                .getLast();
        assertThat(Path.of("/proc", pid, "environ")).hasContent("LC_ALL=C.UTF-8\0");
        assertThat(shell.output("SOME_KEY=made-up DISPLAY=:7 XDG_DATA_HOME=/x plumb warm env"))
                .contains("DISPLAY=:7", "XDG_DATA_HOME=/x")
                .doesNotContain("SOME_KEY", "PLUMB_X");
    }

    @Test
    void theCallersOwnProcessHandsItsWholeEnvironmentOn() throws IOException {
        daemon();
        String variables = "export JAVA_TOOL_OPTIONS=-XX:+UseG1GC REPLY=mine; ";
        Shell.Result result = shell.run(variables + "plumb here env");
        assertThat(result.err()).isEmpty();
        assertThat(result.out().lines().filter(line -> !line.matches("(_|SHLVL|PLUMB_LAUNCHER)=.*")))
                .containsExactlyInAnyOrderElementsOf(shell.output(variables + "env | grep -vE '^(_|SHLVL)='")
                        .lines()
                        .toList());
    }

    @Test
    void aClientWithoutTheSecretHearsNothing() throws IOException {
        daemon();
        assertThat(Files.getPosixFilePermissions(address)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        int port = Integer.parseInt(TextFiles.read(address).split(" ")[2]);
        try (var client = new Socket(InetAddress.getLoopbackAddress(), port)) {
            client.getOutputStream().write(("x".repeat(22) + "\0").getBytes(UTF_8));
            assertThat(client.getInputStream().readAllBytes()).isEmpty();
        }
    }

    @Test
    void aStaleAddressNeitherHangsNorLeaksTheCommand() throws IOException {
        for (String greeting : List.of("", "wrong\0")) {
            shell.output("plumb daemon stop");
            try (var other = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
                AtomicFiles.write(
                        address,
                        "1 %d %d spent unknown PATH\n"
                                .formatted(ProcessHandle.current().pid(), other.getLocalPort()));
                Process client = shell.start("plumb warm echo private");
                try (Socket socket = other.accept()) {
                    socket.getOutputStream().write(greeting.getBytes(UTF_8));
                    assertThat(socket.getInputStream().readAllBytes())
                            .asString(UTF_8)
                            .isEqualTo("spent\0");
                }
                assertThat(Shell.finish(client)).isEqualTo(new Shell.Result(0, "[\"private\"]\n", ""));
            }
        }
    }

    @Test
    void aKilledClientCancelsItsCommand() throws IOException {
        long pid = daemon();
        Process client = shell.start("exec plumb warm hang");
        long child = shell.awaitChild();
        client.destroyForcibly();
        Shell.awaitEnd(child);
        assertThat(daemon()).isEqualTo(pid);
    }

    @Test
    void aKilledDaemonFailsItsCommandOnceAndIsReplaced() throws IOException {
        long pid = daemon();
        Process client = shell.start("plumb warm hang --json");
        ProcessHandle child = ProcessHandle.of(shell.awaitChild()).orElseThrow();
        ProcessHandle.of(pid).orElseThrow().destroyForcibly();
        child.destroy();
        Shell.Result result = Shell.finish(client);
        assertThat(result.status()).isEqualTo(1);
        assertThat(Json.parse(result.out()).at("/diagnostics/0/code").asString())
                .isEqualTo("DAEMON_LOST");
        assertThat(daemon()).isNotEqualTo(pid);
    }

    @Test
    void theDaemonExitsWhenIdleOrWhenItsHomeIsDeleted() throws IOException {
        Shell.awaitEnd(Long.parseLong(shell.output("PLUMB_JAVA_OPTIONS=-Dplumb.idleSeconds=1 plumb warm pid")));
        assertThat(address).doesNotExist();
        long pid = daemon();
        Folders.delete(shell.file("a home"));
        Shell.awaitEnd(pid);
    }

    @Test
    void anOutdatedDaemonIsReplacedAsSoonAsItIsIdle() throws IOException {
        long old = daemon();
        Process busy = shell.start("exec plumb warm hang");
        long child = shell.awaitChild();
        checkout.edit("Probes.java", "Probe the daemon", "Probe the new daemon");
        Shell.Result meanwhile = shell.run("plumb warm pid");
        assertThat(meanwhile.out()).isEqualTo(old + "\n");
        assertThat(meanwhile.err()).contains("another build");
        assertThat(shell.output("plumb --help")).contains("Probe the new daemon");
        assertThat(shell.output("plumb here echo warm")).isEqualTo("[\"warm\"]");

        busy.destroy();
        Shell.awaitEnd(child);
        assertThat(shell.output("until plumb warm --help | grep 'new daemon'; do sleep 0.05; done"))
                .isNotEmpty();
        Shell.awaitEnd(old);
    }
}
