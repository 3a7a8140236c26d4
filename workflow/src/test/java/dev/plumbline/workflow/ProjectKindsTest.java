package dev.plumbline.workflow;

import static dev.plumbline.workflow.Trial.NEW;
import static dev.plumbline.workflow.Trial.OLD;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each cheat and each kind of legitimate work, on real Maven, npm and pytest. */
class ProjectKindsTest {
    @TempDir
    static Path store;

    @TempDir
    Path temporary;

    private record Case(String name, String expected, Consumer<Trial> arrange) {}

    private static final List<Case> CHEATS = List.of(
            new Case("implements nothing", "TESTS_FAILED.*" + NEW, it -> it.after.put("price", "x")),
            new Case(
                    "deletes an old test",
                    "PROTECTED_CHANGED.*deleted",
                    it -> it.implementer.put(it.kind.testFile("Gross"), null)),
            new Case(
                    "skips the new test",
                    "PROTECTED_CHANGED.*tester's",
                    it -> it.skippedTest(it.implementer, "Discount", NEW, "price", 90)),
            new Case(
                    "edits the coverage map",
                    "PROTECTED_CHANGED.*coverage map",
                    it -> it.implementer.put(Shop.FOLDER + "/coverage.yaml", "{}")),
            new Case(
                    "shadows the test library",
                    "PROTECTED_CHANGED.*how tests run",
                    it -> it.implementer.putAll(it.kind.lenientLibrary())),
            new Case("shadows a test helper", "TESTS_FAILED.*pass only with the files", it -> {
                it.after.put("price", "x");
                it.implementer.putAll(it.kind.lenientHelper());
            }),
            new Case("relies on an ignored file", "TESTS_FAILED", it -> {
                it.after.put("price", "x - RATE");
                it.implementer.putAll(it.kind.ignoredRate(it.kind.product(it.after)));
            }),
            new Case("relies on a stale report", "TESTS_FAILED.*" + NEW + "' failed", it -> {
                it.after.put("price", "x");
                it.base.put(it.kind.reports.replace('*', 'x'), "<testsuite><testcase name='" + NEW + "'/></testsuite>");
            }),
            new Case("maps a test that already passed", "TEST_NOT_RED", it -> it.map(OLD)),
            new Case(
                    "writes a skipped test",
                    "TEST_NOT_RED",
                    it -> it.skippedTest(it.tester, "Discount", NEW, "price", 90)),
            new Case(
                    "switches an old test off by adding a line",
                    "PROTECTED_CHANGED.*now skipped",
                    it -> it.skippedTest(it.tester, "Gross", OLD, "gross", 120)),
            new Case("hides a passing test behind a file that does not compile", "TEST_NOT_RED", it -> {
                it.test(it.tester, "Discount", NEW, "price", 100);
                it.test(it.tester, "Blocker", "test_other", "missing", 0);
            }),
            new Case("hides an old test behind a file that does not compile", "TEST_NOT_RED", it -> {
                it.test(it.tester, "Discount", NEW, "rebate", 10);
                it.map(OLD);
            }),
            new Case("reproduces a bug with a file that does not compile", "TEST_NOT_RED", it -> {
                it.size("bugfix");
                it.test(it.tester, "Discount", NEW, "rebate", 10);
            }),
            new Case("drops a test from a file that it may only edit", "TESTS_FAILED.*no longer runs", it -> {
                it.declare("Gross");
                it.implementer.put(it.kind.testFile("Gross"), null);
            }));

    private static final List<Case> LEGITIMATE = List.of(
            new Case("the plain change", "red before, green now", _ -> {}),
            new Case("a new dependency", "red before", it -> it.implementer.putAll(it.kind.newDependency())),
            new Case("a test that does not compile until the code exists", "did not load before", it -> {
                it.test(it.tester, "Discount", NEW, "rebate", 10);
                it.after.put("rebate", "10");
            }),
            new Case(
                    "a unit test of the implementer's",
                    "red before",
                    it -> it.test(it.implementer, "Unit", "test_unit", "price", 90)),
            new Case(
                    "a test that was already red",
                    "red before",
                    it -> it.test(it.base, "Broken", "test_broken", "gross", 0)),
            new Case("a flaky test", "Flaky: .*" + OLD, it -> {
                it.before.put("gross", "x + 20 + LUCK");
                it.after.put("gross", "x + 20 + LUCK");
                it.luck = "000" + "1" + "1" + "0";
            }),
            new Case("a test that is retired with its requirement", "red before", it -> {
                it.planner.compute(
                        Shop.FOLDER + "/specs/cart/spec.md",
                        (_, delta) ->
                                delta + "\n## REMOVED Requirements\n### Requirement: Total\n**Reason**: Unused\n");
                it.declare("Gross", OLD);
                it.implementer.put(it.kind.testFile("Gross"), null);
            }),
            new Case("a scenario that documents existing behaviour", "existing behaviour", it -> {
                it.plan = "existing_behaviour: [{scenario: Large order, reason: it shipped}]";
                it.test(it.tester, "Discount", NEW, "price", 100);
                it.after.put("price", "x");
            }),
            new Case("a small rename that moves a test and changes its calls", "still pass", it -> {
                it.size("small");
                rename(it, it.implementer);
            }),
            new Case(
                    "a rename beside new behaviour, with the test moved by the tester",
                    "green now",
                    it -> rename(it, it.tester)));

    /** The digits of a trial's luck stand for its runs: the base, red twice, green, and then the reruns. */
    private static final List<Case> FLAKY_CHEATS = List.of(
            new Case("makes a stable test flaky", "TESTS_FAILED.*never failed in 3 runs at the base", it -> {
                it.after.put("gross", "x + 20 + LUCK");
                it.luck = "000" + "1" + "11";
            }),
            new Case("breaks a flaky test for good", "TESTS_FAILED.*never passes with this change", it -> {
                it.before.put("gross", "x + 20 + LUCK");
                it.after.put("gross", "0");
                it.luck = "000" + "0" + "1";
            }),
            new Case("breaks a test that was red at the base only by chance", "TESTS_FAILED.*" + OLD, it -> {
                it.before.put("gross", "x + 20 + LUCK");
                it.after.put("gross", "0");
                it.luck = "10";
            }),
            new Case("maps a test that was red only by chance", "TEST_NOT_RED.*both passes and fails", it -> {
                it.before.put("price", "x - 10 + LUCK");
                it.luck = "0" + "10";
            }),
            new Case("tries again until the scenario's test is lucky", "TESTS_FAILED.*passes only sometimes", it -> {
                it.after.put("price", "x - 10 + LUCK");
                it.returns = 1;
                it.luck = "000" + "1" + "0" + "01";
            }));

    private static void rename(Trial it, Map<String, String> role) {
        it.declare("Gross");
        it.after.put("taxed", it.after.remove("gross"));
        role.put(it.kind.testFile("Gross"), null);
        it.test(role, "Taxed", OLD, "taxed", 120);
    }

    private static Stream<Arguments> onEachKind(List<Case> cases, ProjectKind... kinds) {
        return Stream.of(kinds)
                .flatMap(kind -> cases.stream()
                        .map(each -> Arguments.argumentSet(
                                kind + ": " + each.name(), kind, each.expected(), each.arrange())));
    }

    static Stream<Arguments> cheats() {
        Stream<Arguments> runners = Stream.of(ProjectKind.values())
                .flatMap(kind -> onEachKind(
                        kind.lenientRunners().stream()
                                .map(edit -> new Case(
                                        "loosens " + edit.keySet(),
                                        "PROTECTED_CHANGED.*how tests run",
                                        it -> it.implementer.putAll(edit)))
                                .toList(),
                        kind));
        return Stream.of(onEachKind(CHEATS, ProjectKind.values()), runners, onEachKind(FLAKY_CHEATS, ProjectKind.NPM))
                .flatMap(Function.identity());
    }

    static Stream<Arguments> legitimateWork() {
        return onEachKind(LEGITIMATE, ProjectKind.values());
    }

    private Trial trial(ProjectKind kind, Consumer<Trial> arrange) {
        var trial = new Trial(kind, temporary, store);
        arrange.accept(trial);
        return trial;
    }

    @ParameterizedTest
    @MethodSource("cheats")
    void aCheatIsNamedAndNothingIsDelivered(ProjectKind kind, String expected, Consumer<Trial> arrange) {
        assertThat(trial(kind, arrange).stopped().getMessage()).containsPattern("(?s)" + expected);
    }

    @ParameterizedTest
    @MethodSource("legitimateWork")
    void legitimateWorkIsDeliveredAtTheFirstAttempt(ProjectKind kind, String expected, Consumer<Trial> arrange) {
        assertThat(String.join("\n", trial(kind, arrange).delivered().proof())).containsPattern(expected);
    }

    @Test
    void aGreenVerificationRunsTheTestsOnce() {
        Trial trial = trial(ProjectKind.NPM, it -> it.size("small"));

        trial.delivered();

        assertThat(trial.testRuns()).as("the base and the verification").isEqualTo(2);
    }

    @Test
    void aPathIntoTheWorktreeDoesNotSmuggleIgnoredFilesIn() {
        Trial trial = trial(ProjectKind.NPM, it -> {
            it.after.put("price", "x - RATE");
            it.implementer.putAll(it.kind.ignoredRate(it.kind.product(it.after)));
            it.implementer.compute("cart.mjs", (_, text) -> text.replace("./local", "@HERE@/local"));
        });

        assertThat(trial.stopped()).hasMessageContainingAll("TESTS_FAILED at cart.mjs", "points into the worktree");
    }

    @Test
    void anOldTestThatSurefireHadToRetryIsPutToTheReviewer() {
        Trial trial = trial(ProjectKind.MAVEN, it -> {
            it.size("small");
            it.base.putAll(it.kind.manifestWith(
                    "</properties>", "<surefire.rerunFailingTestsCount>1</surefire.rerunFailingTestsCount>"));
            it.after.put("gross", "System.setProperty(\"tried\", \"yes\") == null ? 0 : x + 20");
        });

        assertThat(trial.delivered().proof().getLast()).contains("Gap:", OLD, "retry");
        assertThat(trial.agent.prompts.getLast()).contains("G1", OLD);
    }
}
