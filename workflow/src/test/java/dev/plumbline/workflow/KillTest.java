package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.ID;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Deadline;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Program;
import dev.plumbline.workflow.run.ChangeReport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KillTest {
    /** The first implementer lies, and the second also guts an old test. Which is which depends on the record alone. */
    private static final String AGENT = """
            run=$(basename "$(dirname "$PLUMB_PACKET")")
            [ -d "$HOME/$run" ] && cp -R "$HOME/$run/." .
            echo "$run" >> "$HOME/ran"
            printf '```yaml\\n# plumb-result\\nstatus: done\\nlog: [{tag: code, text: %%s}]\\n%s\\n```\\n' "$run"
            """.formatted(Shop.NARRATIVE);

    /** Far quicker than Node, which matters where it runs again after each kill. */
    private static final String TESTS = """
            { echo '<testsuite><testcase name="sums prices"/>'
              [ -f test/discount.test.mjs ] && echo "<testcase name='large order'>$(grep -q discounted cart.mjs || echo '<failure/>')</testcase>"
              echo '</testsuite>'; } > report.xml
            """;

    @TempDir
    static Path shared;

    private static String classPath;
    private static Shop calm;

    /** The undisturbed run, which also records what lets each later JVM start in a third of the time. */
    @BeforeAll
    static void runCalmly() throws IOException {
        classPath = Victim.classPath(shared);
        calm = shopIn(shared.resolve("calm"));
        Program.Output output = victim(
                calm,
                "-XX:AOTCacheOutput=",
                shared.resolve("none"),
                "",
                List.of("run", "Take 10 off.", "--change", ID));
        assertThat(output.exitCode()).as(output.stderr()).isZero();
    }

    private static Program.Output victim(
            Shop shop, String cacheOption, Path graves, String paths, List<String> command) {
        Stream<String> java = Stream.of(
                System.getProperty("java.home") + "/bin/java",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                cacheOption + shared.resolve("cache.aot"),
                "-cp",
                classPath,
                "-Dgraves=" + graves,
                "-Dpaths=" + paths,
                "-Dplumb.killInEveryState=" + Boolean.getBoolean("plumb.killInEveryState"),
                Victim.class.getName());
        return new Program(Stream.concat(java, command.stream()).toList(), shop.caller)
                .run(Deadline.after(Duration.ofMinutes(2)));
    }

    private static Shop shopIn(Path temporary) {
        var shop = new Shop(temporary);
        Path home = shop.caller.userHome();
        Map.of(
                        "plan-1",
                        Shop.PLAN,
                        "cover-1",
                        Shop.TESTS,
                        "implement-1",
                        Map.of(Shop.FOLDER + "/tasks.md", Shop.CODE.get(Shop.FOLDER + "/tasks.md")),
                        "implement-2",
                        Map.of("cart.mjs", Shop.CODE.get("cart.mjs"), "test/total.test.mjs", ""))
                .forEach((run, files) -> files.forEach(
                        (path, text) -> AtomicFiles.write(home.resolve(run).resolve(path), text)));
        AtomicFiles.write(home.resolve("agent.sh"), AGENT);
        shop.write("run-tests.sh", TESTS);
        shop.write(ConfigFile.PATH, """
                autonomy: autonomous
                testing: {command: sh run-tests.sh, reports: [report.xml]}
                runner: {default: command, command: {argv: [sh, -c, '. "$HOME/agent.sh"']}}
                """);
        shop.commit();
        return shop;
    }

    /** Without the record and the log, which hold times. */
    private static List<String> deliveredTree(Shop shop) {
        return shop.git
                .run("ls-tree", "-r", "plumb/" + ID)
                .lines()
                .filter(line -> !line.matches(".*/(change.yaml|log.md)"))
                .toList();
    }

    private static List<String> agentRuns(Shop shop) {
        return TextFiles.read(shop.caller.userHome().resolve("ran")).lines().toList();
    }

    /** Runs the command until it survives, and gives the places where it died. Only call paths that match count. */
    private static List<String> killAtEachWrite(Shop shop, Path temporary, String paths, Supplier<List<String>> command)
            throws IOException {
        Path graves = Files.createFile(temporary.resolve("graves"));

        Program.Output output;
        do {
            output = victim(shop, "-XX:AOTCache=", graves, paths, command.get());
        } while (output.exitCode() == Victim.KILLED);

        assertThat(output.exitCode()).as(output.stderr()).isZero();
        List<String> points = Files.readAllLines(graves);
        System.out.println("Killed at " + points.size() + " write points");
        return points;
    }

    @Test
    void aPlanThatIsKilledAtEachWriteOfATaskEndsWithEachCommitOnce(@TempDir Path temporary) throws IOException {
        Shop shop = shopIn(temporary);
        shop.write("plan.md", "### Task 1: Discount\n\nWrite `discounted`, with a test.\n");
        Path home = shop.caller.userHome();
        AtomicFiles.write(home.resolve("t1-implement-1/test/discount.test.mjs"), Shop.NEW_CASE);
        AtomicFiles.write(home.resolve("t1-implement-2/cart.mjs"), Shop.DISCOUNT);

        List<String> points = killAtEachWrite(
                shop,
                temporary,
                ".*(Lane|Implementation|Closing)\\.java.*",
                () -> shop.git.ask("cat-file", "-e", "plumb/" + ID).isEmpty()
                        ? List.of("plan", "run", "plan.md", "--change", ID)
                        : List.of("run", "--change", ID));

        assertThat(points).hasSizeGreaterThan(15);
        assertThat(agentRuns(shop))
                .containsExactly("t1-implement-1", "t1-implement-2", "t1-review-1", "final-review-1");
        assertThat(shop.git
                        .run("log", "--reverse", "--format=%s", "main..plumb/" + ID)
                        .lines())
                .containsExactly("Task 1: Discount", "Fix T1.1", "Record the ledger of " + ID);
        assertThat(shop.onBranch(".plumb/plans/" + ID + "/ledger.md"))
                .contains("fixed "
                        + shop.git.run("rev-parse", "plumb/" + ID + "^").substring(0, 10));
    }

    @Test
    void aRunThatIsKilledAtEveryWriteDeliversTheSameTree(@TempDir Path temporary) throws IOException {
        var expected = (ChangeReport) calm.plumb("status", "--change", ID);
        Shop shop = shopIn(temporary.resolve("killed"));

        List<String> points = killAtEachWrite(
                shop,
                temporary,
                ".*",
                () -> shop.git.ask("cat-file", "-e", "plumb/" + ID).isEmpty()
                        ? List.of("run", "Take 10 off.", "--change", ID)
                        : List.of("run", "--change", ID));
        assertThat(points).hasSizeGreaterThan(60);
        assertThat(deliveredTree(shop)).isEqualTo(deliveredTree(calm));
        var report = (ChangeReport) shop.plumb("status", "--change", ID);
        assertThat(report)
                .extracting(ChangeReport::agentRuns, ChangeReport::caught)
                .containsExactly(6, expected.caught());
        assertThat(shop.plumb("log", "show", "--change", ID).text().lines()).hasSize(5);
        assertThat(shop.git.run("rev-list", "--count", "main..plumb/" + ID)).isEqualTo("1");
        assertThat(shop.git.run("worktree", "list").lines()).hasSize(1);
        // Only an answer that dies in memory, before its very first write, has to be asked for again.
        assertThat(agentRuns(shop).stream().distinct()).containsExactlyElementsOf(agentRuns(calm));
        assertThat(agentRuns(shop)).hasSize(6 + (Boolean.getBoolean("plumb.killInEveryState") ? 6 : 1));
    }
}
