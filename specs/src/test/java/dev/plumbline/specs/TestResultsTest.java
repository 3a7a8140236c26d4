package dev.plumbline.specs;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.TestCase.Outcome;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The reports beside this class come from the real runners or copy their shape, with the folder named /project. */
class TestResultsTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(textBlock = """
            node-20.xml,    cart > discount > large order,         small order,          later
            node-24.xml,    discount › Large  order,               small order,          later
            jest.json,      cart discount large order,             small order,          later
            jest-junit.xml, cart > discount > large order,         discount small order, discount later
            vitest.xml,     large order,                           small order,          later
            pytest.xml,     tests/test_cart.py::TestDiscount::test_large_order, test_small_order, test_later
            go.jsonl,       TestDiscount/large_order,              small order,          later
            gotestsum.xml,  shop.TestDiscount/large_order,         small order,          later
            cargo.txt,      discount::large_order,                 small_order,          later
            nextest.xml,    discount::large_order,                 small_order,
            surefire.xml,   CartTest#sums,                         smallOrder(),         shop.CartTest.later
            vitest.json,    cart > discount > large order,         small order,          later
            playwright.json, cart.spec.js › cart › large order,    small order,          later
            playwright.xml, large order,                           small order,          known bug
            testplane.json, cart large order,                      small order,          later
            storybook.json, Cart/Discount/LargeOrder,              SmallOrder play-test, Later
            mocha.xml,      large order,                           cart discount small order, later
            gradle.xml,     shop.CartTest#[1] 1,                   CartTest#smallOrder,  later
            """)
    void eachRunnersReportIsUnderstood(String report, String passed, String failed, String skipped) {
        TestResults results = real(report);

        assertThat(matching(results, passed)).isNotEmpty().allMatch(test -> test.outcome() == Outcome.PASSED);
        assertThat(matching(results, failed)).map(TestCase::outcome).containsExactly(Outcome.FAILED);
        assertThat(matching(results, failed).getFirst().message()).containsAnyOf("wanted 90", "panicked at");
        if (skipped != null) {
            assertThat(matching(results, skipped)).map(TestCase::outcome).containsExactly(Outcome.SKIPPED);
        }
        assertThat(matching(results, "order")).isEmpty();
        assertThat(Json.compact(results)).doesNotContain(root.toString());
        assertThat(Json.MAPPER.readValue(Json.compact(results), TestResults.class))
                .isEqualTo(results);
    }

    @ParameterizedTest
    @CsvSource({
        "node-20.xml, test/broken.test.mjs", "node-24.xml, test/broken.test.mjs", "jest.json, broken.test.js",
        "vitest.xml, broken.test.js", "pytest.xml, pytest › tests.test_broken", "go.jsonl, shop/broken",
        "cargo.txt, crash (tests/crash.rs)", "playwright.json, e2e/broken.spec.js"
    })
    void aFileThatCannotRunIsAFailedCase(String report, String id) {
        assertThat(real(report).cases()).map(TestCase::id, TestCase::outcome).contains(tuple(id, Outcome.FAILED));
    }

    @ParameterizedTest
    @CsvSource({
        "playwright.json, flaky, FAILED",
        "playwright.json, slow once, FAILED",
        "playwright.json, known bug, SKIPPED",
        "playwright.json, fixed bug, FAILED",
        "playwright.json, interrupted, SKIPPED",
        "vitest.json, flaky, FAILED",
        "testplane.json, flaky, FAILED",
        "playwright.json, desktop › cart.spec.js › cart › hover, PASSED",
        "playwright.json, phone › cart.spec.js › cart › hover, SKIPPED"
    })
    void onlyATestThatPassedAtOnceHasPassed(String report, String name, Outcome outcome) {
        assertThat(matching(real(report), name)).map(TestCase::outcome).containsExactly(outcome);
    }

    @Test
    void aStoryOfTheIndexHasTheRunnersResultAndIsSkippedWithoutOne() {
        List<Path> files = Stream.of("storybook-index.json", "storybook.json")
                .map(name -> {
                    AtomicFiles.write(root.resolve(name), TextFiles.resource(TestResultsTest.class, name));
                    return root.resolve(name);
                })
                .toList();
        String story = "Cart/Discount/Большой заказ";

        assertThat(matching(TestResults.read(root, files), story))
                .map(TestCase::outcome)
                .containsExactly(Outcome.PASSED);
        assertThat(real("storybook-index.json").cases())
                .map(TestCase::name, TestCase::outcome)
                .containsExactly(tuple("Большой заказ", Outcome.SKIPPED));
    }

    @Test
    void aTestThatAnAttributeMarksAsNotRunIsSkipped() {
        assertThat(read("<testsuite><testcase name='a' status='notrun'/></testsuite>")
                        .cases())
                .map(TestCase::outcome)
                .containsExactly(Outcome.SKIPPED);
    }

    @Test
    void nodesTodoAndQuotesAreReadAsMeant() {
        TestResults results = real("node-20.xml");

        assertThat(matching(results, "some day")).map(TestCase::outcome).containsExactly(Outcome.SKIPPED);
        assertThat(matching(results, "says \"hi\" & <bye>")).hasSize(1);
    }

    @Test
    void aFileNarrowsOnlyWhereTheReportTellsFiles() {
        var elsewhere = new TestRef("large order", "test/other.test.mjs");

        assertThat(real("node-20.xml").matching(elsewhere)).hasSize(1);
        assertThat(real("node-24.xml").matching(elsewhere)).isEmpty();
        assertThat(real("node-24.xml").matching(new TestRef("large order", "./test/cart.test.mjs")))
                .hasSize(1);
    }

    @Test
    void aGoTestWithoutAVerdictHasFailed() {
        assertThat(read("{\"Action\":\"run\",\"Package\":\"shop\",\"Test\":\"TestHangs\"}\n")
                        .cases())
                .map(TestCase::id, TestCase::outcome)
                .containsExactly(tuple("shop › TestHangs", Outcome.FAILED));
    }

    @Test
    void eachOfFiftyThousandTestsIsFoundAndLongMessagesAreCut() {
        String cases = IntStream.range(0, 50_000)
                .mapToObj(i -> "<testcase classname='a.B' name='t" + i + "'/>")
                .collect(joining());
        TestResults results = read("\uFEFF<testsuite>" + cases + "<testcase name='long'><error message='"
                + "x".repeat(1 << 20) + "'/></testcase></testsuite>");

        assertThat(IntStream.range(0, 50_000))
                .allMatch(i -> matching(results, "B#t" + i).size() == 1);
        assertThat(results.cases().getLast().message()).hasSize(401);
    }

    static Stream<String> brokenReports() {
        return Stream.of(
                "",
                "all good",
                "<html/>",
                "<testsuite><testcase name='a'/>",
                "<testsuite/><testsuite/>",
                "{}",
                "{\"testResults\":[{",
                "{\"suites\":[]}{\"suites\":[]}",
                "{\"suites\":" + "[".repeat(5000),
                "{\"Action\":\"run\"",
                "<testsuite>".repeat(200) + "</testsuite>".repeat(200),
                "<!DOCTYPE t [<!ENTITY a 'b'>]><testsuite name='&a;'/>");
    }

    @ParameterizedTest
    @MethodSource("brokenReports")
    void aBrokenReportIsRefused(String text) {
        assertThatThrownBy(() -> read(text)).hasMessageContaining("REPORT_INVALID at report:1");
    }

    private static List<TestCase> matching(TestResults results, String name) {
        return results.matching(new TestRef(name, null));
    }

    private TestResults real(String report) {
        return read(TextFiles.resource(TestResultsTest.class, report).replace("/project", root.toString()));
    }

    private TestResults read(String text) {
        AtomicFiles.write(root.resolve("report"), text);
        return TestResults.read(root, List.of(root.resolve("report")));
    }
}
