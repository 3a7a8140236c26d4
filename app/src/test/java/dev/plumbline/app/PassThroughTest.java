package dev.plumbline.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.data.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A command behaves the same in the daemon ("warm") and in the caller's own process ("here"). */
@ParameterizedClass
@ValueSource(strings = {"warm", "here"})
class PassThroughTest {
    private final String probe;
    private Shell shell;

    PassThroughTest(String path) {
        probe = "plumb " + path;
    }

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        shell = new Shell(Checkout.withProbes(), folder);
        shell.output(probe + " pid");
    }

    @AfterEach
    void close() throws IOException {
        shell.close();
    }

    @Test
    void argumentsArriveExactlyUnderAnyLocale() throws IOException {
        List<String> words = List.of(
                "",
                " a  b ",
                "one\ntwo\n",
                "Привет 世界 😀",
                "*",
                "@script-0",
                "%s\\n$HOME\"",
                "-n",
                "\u0001\u007f",
                "x".repeat(100_000),
                "");
        String quoted = words.stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
        for (String locale :
                List.of("export LC_ALL=C", "export LC_ALL=C.UTF-8", "unset LC_ALL; export LANG=xx_XX.KOI8-R")) {
            assertThat(shell.output(locale + "\n" + probe + " echo -- " + quoted))
                    .isEqualTo(Json.compact(words));
        }
    }

    @Test
    void fileNamesAndTheDirectoryKeepTheirLetters() throws IOException {
        assertThat(shell.output(
                        "mkdir папка; ln -s папка link; cd link; %s touch 世界; ls; cd ..; rm -r папка".formatted(probe)))
                .isEqualTo(shell.file("") + "/папка/世界\n世界");
    }

    @Test
    void outputOfAnySizeAndContentArrivesExactly() throws IOException {
        int[][] cases = {{125, 2, 126}, {128, 128, 255}, {3, 0, 2}, {1, 127, 127}, {5000, 0, 255}, {3_000_000, 0, 255}};
        for (int[] each : cases) {
            shell.output("%s bytes %d %d %d >out 2>err".formatted(probe, each[0], each[1], each[2]));
            byte[] expected = Probes.bytes(each[0], each[1], each[2]);
            assertThat(shell.file("out")).hasBinaryContent(expected);
            assertThat(shell.file("err")).hasBinaryContent(expected);
        }
    }

    @Test
    void stdinIsForwardedToItsEndButOnlyToACommandThatReadsIt() throws IOException {
        byte[] input = Probes.bytes(3_000_000, 0, 255);
        Files.write(shell.file("in"), input);
        shell.output("cat in | " + probe + " cat >out");
        assertThat(shell.file("out")).hasBinaryContent(input);
        assertThat(shell.output(probe + " cat </dev/null")).isEmpty();
        assertThat(shell.output("echo kept | { " + probe + " echo; cat; }")).isEqualTo("[]\nkept");
    }

    @Test
    void theExitStatusIsTheCommands() throws IOException {
        assertThat(shell.run(probe + " gate"))
                .isEqualTo(new Shell.Result(3, "", "error GATE: It is open.\n  fix: Decide.\n"));
        assertThat(shell.run(probe + " touch no/such/folder").status()).isEqualTo(1);
        assertThat(shell.run(probe + " --nonsense").status()).isEqualTo(2);
    }

    @Test
    void childrenSeeTheUsersOwnLocale() throws IOException {
        assertThat(shell.output("PLUMB_X='a é' " + probe + " env").lines()).contains("LC_ALL=C", "PLUMB_X=a é");
        assertThat(shell.output("unset LC_ALL; " + probe + " env")).doesNotContain("LC_ALL", "PLUMB_X");
    }

    @ParameterizedTest
    @CsvSource({"INT, 130", "TERM, 143"})
    void aSignalEndsTheCommandAndItsChildren(String signal, int status) throws IOException {
        // With job control, as in a terminal: a script's background jobs would ignore SIGINT.
        Shell.Result result = shell.run(
                "set -m; %s hang & until [ -e child ]; do sleep 0.05; done; kill -%s $!; set +m; wait $!; echo $?"
                        .formatted(probe, signal));
        assertThat(result.out()).isEqualTo(status + "\n");
        Shell.awaitEnd(shell.awaitChild());
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void onlyATerminalIsAsked() throws IOException {
        assertThat(shell.output("echo Ada | " + probe + " ask")).isEqualTo("answer: nobody");
        assertThat(shell.output("echo Ada | script -qec '" + probe + " ask' /dev/null"))
                .contains("answer: Ada");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void outputThatCannotBeWrittenIsAFailure() throws IOException {
        assertThat(shell.run(probe + " echo >/dev/full").status()).isEqualTo(1);
    }
}
