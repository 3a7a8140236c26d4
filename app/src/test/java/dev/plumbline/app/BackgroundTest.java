package dev.plumbline.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.data.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A detached run, through the real launcher. */
class BackgroundTest {
    private static final String PROJECT = """
            git init -q shop && cd shop && mkdir .plumb
            git config user.name Dev && git config user.email dev@example.com
            cat > .plumb/config.yaml <<'CONFIG'
            testing: {command: 'echo "<testsuite><testcase name=\\"a\\"/></testsuite>" > report.xml', reports: [report.xml]}
            runner: {default: command, command: {argv: [sh, -c, 'echo $$ > "$HOME/new" && mv "$HOME/new" "$HOME/child" && exec sleep 600']}}
            CONFIG
            git add . && git commit -qm Start
            """;

    private Shell shell;

    @BeforeEach
    void makeProject(@TempDir Path folder) throws IOException {
        shell = new Shell(Checkout.withProbes(), folder);
        shell.output(PROJECT);
    }

    @AfterEach
    void close() throws IOException {
        shell.run("cd shop && plumb stop");
        shell.close();
    }

    @Test
    void itKeepsItsBudgetAndAWatcherEndsAsItDid() throws IOException {
        Shell.Result watched = shell.run("cd shop && plumb run Anything --detach --max-runs 0 && plumb watch");

        assertThat(watched.status()).isEqualTo(1);
        assertThat(watched.err()).contains("BUDGET_REACHED");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void afterAKillItIsNoLongerRunningAndStopEndsItsAgent() throws IOException {
        long run = Json.parse(shell.output("cd shop && plumb run Anything --detach --json"))
                .path("pid")
                .asLong();
        long agent = shell.awaitChild();
        assertThat(shell.output("cd shop && plumb status")).contains("running at plan");

        ProcessHandle.of(run).orElseThrow().destroyForcibly();
        Shell.awaitEnd(run);
        assertThat(ProcessHandle.of(agent)).isPresent();
        Shell.await(() -> statusIs("active at plan"));
        shell.output("cd shop && plumb stop");

        Shell.awaitEnd(agent);
    }

    private boolean statusIs(String words) {
        try {
            return shell.output("cd shop && plumb status").contains(words);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
