package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.CONFIG;
import static dev.plumbline.workflow.Shop.codes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Deadline;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.workflow.run.NextStep;
import dev.plumbline.workflow.store.Changes;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParallelPlansTest {
    private final Crew crew = new Crew();
    private Shop shop;

    @BeforeEach
    void writePlan(@TempDir Path temporary) {
        shop = new Shop(temporary);
        shop.write(Stats.FILE, Stats.PLAN);
        shop.write(ConfigFile.PATH, CONFIG.replace("returnsPerPhase: 1", "jobs: 3"));
    }

    private void run() {
        shop.job(Stats.honest(crew)).start(new Changes.Order("stats", null, "Execute it.", null, null, Stats.FILE));
    }

    /** The first task ends only after the second has been reviewed, which it can only if both are at work at once. */
    private void firstEndsLast(Map<String, String> alsoWritten) {
        crew.on("t1-implement-1", turn -> {
            Deadline patience = Deadline.after(Duration.ofMinutes(1));
            while (!crew.tasks.containsKey("t2-review-1")) {
                patience.pause(Duration.ofMillis(10));
            }
            Stats.TASK_1.forEach(turn::write);
            alsoWritten.forEach(turn::write);
            return "";
        });
    }

    private void secondAlsoWrites(Map<String, String> files) {
        crew.on("t2-implement-1", turn -> {
            Stats.TASK_2.forEach(turn::write);
            files.forEach(turn::write);
            return "";
        });
    }

    @Test
    void independentTasksRunAtOnceAndMergeInThePlansOrder() {
        firstEndsLast(Map.of());
        crew.on("t3-implement-1", turn -> {
            turn.shell("test -f mean.mjs && test -f median.mjs");
            Stats.TASK_3.forEach(turn::write);
            return "";
        });

        run();

        assertThat(shop.git
                        .run("log", "--first-parent", "--reverse", "--format=%s", "main..plumb/stats")
                        .lines())
                .containsExactly(
                        "Task 1: Mean", "Merge task 2: Median", "Task 3: Describe", "Record the ledger of stats");
    }

    @Test
    void aTaskThatConflictsRunsAgainInSequence() {
        firstEndsLast(Map.of("index.mjs", "export * from './mean.mjs';\n"));
        secondAlsoWrites(Map.of("index.mjs", "export * from './median.mjs';\n"));

        run();

        assertThat(crew.told("t2-again1-implement-1")).contains("TASK_CLASHED", "index.mjs");
        assertThat(shop.plumb("plan", "ledger", "--change", "stats").text()).contains("Task 2 ran again, in sequence");
    }

    @Test
    void soDoesOneThatMergesButBreaksTheTests() {
        firstEndsLast(Map.of(
                "test/alone.test.mjs",
                Shop.TEST_HEAD
                        + "import fs from 'node:fs';\ntest('no flag', () => assert.ok(!fs.existsSync('flag')));\n"));
        secondAlsoWrites(Map.of("flag", ""));

        run();

        assertThat(crew.told("t2-again1-implement-1")).contains("no flag");
        assertThat(shop.git.ask("show", "plumb/stats:flag")).isEmpty();
    }

    @Test
    void aHostRunsTheTasksAtOnceAndReportsThemInAnyOrder() {
        shop.plumb("plan", "run", Stats.FILE, "--host");
        List<String> reported = new ArrayList<>();
        Map<String, Map<String, String>> work =
                Map.of("t1-implement-1", Stats.TASK_1, "t2-implement-1", Stats.TASK_2, "t3-implement-1", Stats.TASK_3);

        for (var next = (NextStep) shop.plumb("next");
                next.kind() == NextStep.Kind.ROLE;
                next = (NextStep) shop.plumb("next")) {
            // All that are due work first, as subagents in the background would.
            for (NextStep.Due due : next.runs()) {
                work.getOrDefault(due.runId(), Map.of())
                        .forEach((path, text) -> AtomicFiles.write(Path.of(due.worktree(), path), text));
                AtomicFiles.write(Path.of(due.resultFile()), "# plumb-result\nstatus: done");
            }
            reported.add(next.runs().getLast().runId());
            shop.plumb("plan", "note", "ruling", "One controller.");
            shop.plumb("report", "--run", reported.getLast());
        }
        shop.plumb("deliver");

        assertThat(reported)
                .startsWith("t2-implement-1", "t2-review-1", "t1-implement-1")
                .hasSize(7);
        assertThat(shop.git.run("show", "plumb/stats:.plumb/plans/stats/ledger.md"))
                .contains("Final review: complete")
                .containsOnlyOnce("One controller.");
    }

    @Test
    void severalPlansRunAtOnceAndAnOpenSpecChangeBringsItsSpec() {
        shop.write(ConfigFile.PATH, CONFIG + """
                runner:
                  default: command
                  command:
                    argv:
                      - sh
                      - -c
                      - |
                        touch "$HOME/$PLUMB_CHANGE"
                        until [ -f "$HOME/first" ] && [ -f "$HOME/add-discount-tasks" ]; do sleep 0.05; done
                        [ $PLUMB_ROLE = implementer ] && echo done > "$PLUMB_CHANGE.txt"
                        [ $PLUMB_ROLE = surveyor ] && cp "$(dirname "$PLUMB_PACKET")/spec.md" "$HOME"
                        printf '# plumb-result\\nstatus: done'
                  timeoutMinutes: 1
                """);
        shop.write("first.md", "# First\n\n## Task 1: Note it\n\nWrite a note.\n");
        Shop.PLAN.forEach(shop::write);
        shop.commit();

        assertThat(codes(shop.refused("plan", "run", "first.md", "cart.mjs"))).containsExactly("PLAN_NO_TASKS");
        assertThat(shop.git.run("branch", "--list", "plumb/*")).isEmpty();
        shop.refused("plan", "run", "first.md", "--max-runs", "0");
        shop.plumb("plan", "run", "first.md", Shop.FOLDER + "/tasks.md");

        assertThat(shop.git.run("branch", "--list", "plumb/*").lines()).hasSize(2);
        assertThat(shop.git.run("show", "plumb/first:first.txt")).isEqualTo("done");
        assertThat(shop.git.run("show", "plumb/add-discount-tasks:" + Shop.FOLDER + "/tasks.md"))
                .contains("[x] 1.1");
        assertThat(TextFiles.read(shop.caller.userHome().resolve("spec.md"))).contains("SHALL take 10 off");
    }
}
