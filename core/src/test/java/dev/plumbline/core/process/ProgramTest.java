package dev.plumbline.core.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.files.AtomicFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramTest {
    private final Deadline patient = Deadline.after(Duration.ofMinutes(1));

    @TempDir
    Path folder;

    private Caller caller() {
        return Caller.silent(folder, Map.of("PATH", System.getenv("PATH"), "GREETING", "hello"));
    }

    @Test
    void aProgramGetsExactlyTheCallersEnvironmentAndDirectory() throws IOException {
        assertThat(Program.of(caller(), "env").run(patient).stdout().lines())
                .containsExactlyInAnyOrder("GREETING=hello", "PATH=" + System.getenv("PATH"));
        assertThat(Program.shell(caller(), "pwd -P; echo no >&2; exit 7").run(patient))
                .isEqualTo(new Program.Output(7, folder.toRealPath() + "\n", "no\n"));
    }

    @Test
    void inputLargerThanAPipeBlocksNeitherAReaderNorOneThatIgnoresIt() {
        String input = "é".repeat(500_000);
        assertThat(Program.of(caller(), "cat").run(input, patient).stdout()).isEqualTo(input);
        assertThat(Program.of(caller(), "true").run(input, patient).succeeded()).isTrue();
    }

    @Test
    void aMissingProgramIsNamed() {
        assertThatThrownBy(() -> Program.of(caller(), "no-such-program").run(patient))
                .hasMessageContainingAll("PROGRAM_MISSING", "no-such-program");
    }

    @Test
    void closingEndsGrandchildrenToo() {
        var output = new Capture();
        ProcessHandle grandchild;
        try (var _ = Program.shell(caller(), "sleep 600 & echo $!; wait").start("", output, output)) {
            while (!output.text().endsWith("\n")) {
                patient.pause(Duration.ofMillis(5));
            }
            grandchild = ProcessHandle.of(Long.parseLong(output.text().strip())).orElseThrow();
        }
        assertThat(grandchild.info().command()).isEmpty();
    }

    @Test
    void aDeadlineStopsAProgramThatHangs() {
        assertThatThrownBy(() -> Program.of(caller(), "sleep", "600").run(Deadline.after(Duration.ofMillis(50))))
                .hasMessageContaining(Deadline.TIMEOUT);
        assertThat(ProcessHandle.current().children().flatMap(child -> child.info().command().stream()))
                .noneMatch(command -> command.endsWith("sleep"));
    }

    @Test
    void aTailIsShortAndColourless() {
        assertThat(Capture.tail("line\n".repeat(100) + "\u001b[31mred\u001b[0m\n"))
                .hasLineCount(30)
                .endsWith("\nred");
    }

    @Test
    void gitAnswersFromTheTopOfItsCheckoutAndExplainsFailures() throws IOException {
        assertThatThrownBy(() -> Git.ofRepository(caller())).hasMessageContaining("NOT_A_REPOSITORY");
        new Git(caller()).run("init");
        AtomicFiles.write(folder.resolve("sub/a b\n"), "");
        Git git = Git.ofRepository(caller().in(folder.resolve("sub")));
        assertThat(git.directory()).isEqualTo(folder.toRealPath());
        assertThat(git.fields("ls-files", "--others", "-z")).containsExactly("sub/a b\n");
        assertThat(git.ask("rev-parse", "--verify", "HEAD")).isEmpty();
        assertThatThrownBy(() -> git.run("log")).hasMessageContainingAll("GIT_FAILED", "does not have any commits");
    }
}
