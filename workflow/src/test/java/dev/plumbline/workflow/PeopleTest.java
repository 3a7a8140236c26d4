package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.CONFIG;
import static dev.plumbline.workflow.Shop.ID;
import static dev.plumbline.workflow.Shop.TEST_HEAD;
import static dev.plumbline.workflow.Shop.codes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.process.Program;
import dev.plumbline.workflow.run.ChangeReport;
import dev.plumbline.workflow.state.Size;
import dev.plumbline.workflow.state.Status;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Project;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PeopleTest {
    private final ScriptedAgent agent = new ScriptedAgent();
    private Shop shop;

    @BeforeEach
    void openShop(@TempDir Path temporary) {
        shop = new Shop(temporary);
    }

    @Test
    void aSupervisedChangeWaitsAtEachGateAndARejectionReachesItsAuthor() {
        shop.write(ConfigFile.PATH, CONFIG.replace("autonomous", "supervised"));

        assertThat(shop.stop(agent).status()).isEqualTo(ExitStatus.WAITING_FOR_PERSON);
        assertThatThrownBy(() -> shop.plumb("approve", "tests")).hasMessageContaining("GATE_NOT_PENDING");
        shop.plumb("reject", "plan", "--comment", "Mention rounding");
        assertThatThrownBy(() -> shop.goOn(agent)).hasMessageContaining("plumb approve plan");
        assertThat(agent.prompts.getLast()).contains("Mention rounding");
        shop.plumb("approve", "plan");
        assertThatThrownBy(() -> shop.goOn(agent)).hasMessageContaining("plumb approve tests");
        shop.plumb("approve", "tests");

        ChangeReport report = shop.goOn(agent);
        assertThat(shop.onBranch(report.folder() + "/change.yaml")).contains("by: Dev", "terminal: false");
    }

    @Test
    void aTerminalIsAskedAtEachGate() {
        shop.write(ConfigFile.PATH, CONFIG.replace("autonomous", "supervised"));
        var screen = new ByteArrayOutputStream();
        var stream = new PrintStream(screen, true, UTF_8);
        var typed = new ByteArrayInputStream("what?\ny\nn\nCover 99 too\nyes\n".getBytes(UTF_8));
        shop.caller = new Caller(
                shop.root, shop.caller.environment(), new Console(typed, stream, stream, true), new Cancellation());

        shop.run(agent);

        assertThat(agent.roles).containsExactly("planner", "tester", "tester", "implementer", "reviewer");
        assertThat(screen.toString(UTF_8)).contains("cart: added Discount", "✓ implement", "$1.25");
    }

    @Test
    void aTestThatAPersonWeakensAtTheGateMustBeSeenRedAgain() {
        shop.write(ConfigFile.PATH, CONFIG.replace("autonomous", "supervised"));
        shop.stop(agent);
        shop.plumb("approve", "plan");
        var waiting = (ChangeReport) catchThrowableOfType(PlumbException.class, () -> shop.goOn(agent))
                .partial();
        AtomicFiles.write(
                Path.of(waiting.worktree(), "test/discount.test.mjs"), TEST_HEAD + "test('large order', () => {});");

        shop.plumb("approve", "tests");

        var again = (ChangeReport) catchThrowableOfType(PlumbException.class, () -> shop.goOn(agent))
                .partial();
        assertThat(again.caught()).containsExactly("TEST_NOT_RED");
    }

    @Test
    void aRoleCannotDecideAGate() {
        shop.caller = shop.caller.with(Map.of("PLUMB_ROLE", "planner"));

        assertThatThrownBy(() -> shop.plumb("approve", "plan")).hasMessageContaining("ROLE_FORBIDDEN");
    }

    @Test
    void aQuestionWaitsForAPersonAndTheirAnswerReachesTheRole() {
        agent.as(
                "planner",
                turn -> turn.result =
                        turn.attempt == 1 ? "status: blocked\nblocker: {category: user, message: 'Before tax?'}" : "");

        PlumbException stop = shop.stop(agent);
        shop.plumb("change", "resume", "--comment", "After tax.");
        shop.goOn(agent);

        assertThat(stop.status()).isEqualTo(ExitStatus.WAITING_FOR_PERSON);
        assertThat(agent.prompts.get(1)).contains("Before tax?", "After tax.");
    }

    @Test
    void theConfigIsPinnedUntilAPersonResumes() {
        shop.write(ConfigFile.PATH, CONFIG.replace("[report.xml]", "[wrong.xml]"));
        assertThat(codes(shop.stop(agent))).containsExactly("TEST_REPORT_MISSING");
        shop.write(ConfigFile.PATH, CONFIG);

        assertThatThrownBy(() -> shop.goOn(agent)).hasMessageContaining("TEST_REPORT_MISSING");
        assertThat(agent.roles).isEmpty();
        shop.plumb("change", "resume");
        assertThat(shop.goOn(agent).status()).isEqualTo(Status.DELIVERED);
    }

    @Test
    void anInterruptedAgentsEditsAreStillJudgedEvenAfterAResume() {
        agent.as("implementer", turn -> {
            if (turn.attempt == 1) {
                turn.write("test/total.test.mjs", "");
                throw new PlumbException(Deadline.CANCELLED, "Stopped.", "Run again.");
            }
        });
        shop.stop(agent);
        shop.plumb("change", "resume");

        assertThat(shop.goOn(agent).caught()).containsExactly("PROTECTED_CHANGED");
        assertThat(shop.onBranch("test/total.test.mjs")).contains("sums prices");
    }

    @Test
    void aChangeGoesOnFromItsBranchWhenItsWorktreeIsLost() {
        shop.write(ConfigFile.PATH, CONFIG.replace("autonomous", "checkpoint"));
        shop.stop(agent);
        Folders.delete(shop.caller.home("worktrees"));

        shop.plumb("approve", "plan");

        assertThat(shop.goOn(agent).agentRuns()).isEqualTo(4);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theNextRunEndsTheAgentAndClearsTheLocksThatAKillLeft() {
        Caller agentOfKilledRun;
        try (Change change =
                new Changes(Project.find(shop.caller)).create(Changes.Order.of(ID, "Anything", Size.NORMAL))) {
            agentOfKilledRun = change.worktree().caller();
        }
        Program.shell(agentOfKilledRun, "(sleep 600 >/dev/null 2>&1 & echo $! > \"$HOME/left\")")
                .run(Deadline.after(Duration.ofMinutes(1)));
        Stream.of("refs/heads/plumb/" + ID, "refs/plumb/changes/" + ID, "worktrees/work/HEAD", "worktrees/work/index")
                .forEach(locked -> shop.write(".git/" + locked + ".lock", ""));
        assertThat(shop.isRunning("left")).isTrue();

        ChangeReport report = shop.goOn(
                agent.as("planner", _ -> assertThat(shop.isRunning("left")).isFalse()));

        assertThat(report.status()).isEqualTo(Status.DELIVERED);
    }

    @Test
    void abandoningRemovesTheWorktreeAndKeepsTheWork() {
        var started = (ChangeReport) shop.plumb("change", "new", ID, "--request", "Anything");
        AtomicFiles.write(Path.of(started.worktree(), "draft.txt"), "half done");

        shop.plumb("change", "abandon", ID);

        assertThat(Path.of(started.worktree())).doesNotExist();
        assertThat(shop.onBranch("draft.txt")).isEqualTo("half done");
        assertThat(shop.plumb("status").text()).contains(ID + ": abandoned");
        assertThatThrownBy(() -> shop.goOn(agent)).hasMessageContaining("CHANGE_ENDED");
    }

    @Test
    void aSecondWriterIsRefusedWhileTheFirstWorks() {
        shop.run(agent.as(
                "planner",
                _ -> assertThatThrownBy(() -> shop.plumb("change", "abandon", ID))
                        .hasMessageContaining("CHANGE_BUSY")));
    }
}
