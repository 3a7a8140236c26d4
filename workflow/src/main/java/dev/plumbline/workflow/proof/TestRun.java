package dev.plumbline.workflow.proof;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.Globs;
import dev.plumbline.core.process.Capture;
import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestResults;
import dev.plumbline.workflow.store.Checkout;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run of the project's tests by Plumbline itself.
 *
 * @param trouble why the run tells nothing about single tests
 */
record TestRun(
        Checkout.Ran ran, TestResults results, @Nullable Diagnostic trouble) {
    static final String REPORT_MISSING = "TEST_REPORT_MISSING";

    /** Runs in the clean checkout as it stands, without any untracked or ignored file and without old reports. */
    static TestRun in(Checkout checkout, Config.Testing testing) {
        checkout.git().run("clean", "-ffdxq");
        Optional<Diagnostic> setupFailure = checkout.setUp();
        if (setupFailure.isPresent()) {
            return troubled(new Checkout.Ran(1, ""), setupFailure.get());
        }
        Globs reportGlobs = Globs.of(testing.reports());
        reportGlobs.find(checkout.folder()).forEach(Folders::delete);
        String command = requireNonNull(testing.command());
        Checkout.Ran ran = checkout.run(command);
        String account = "'" + command + "' " + ran.ending();
        if (ran.exitCode() == null) {
            return troubled(
                    ran,
                    Diagnostic.error(
                            "TESTS_TIMEOUT", account + ":\n" + Capture.tail(ran.output()), "Find what hangs."));
        }
        List<Path> reports = reportGlobs.find(checkout.folder());
        if (reports.isEmpty()) {
            return troubled(
                    ran,
                    Diagnostic.error(
                            REPORT_MISSING,
                            account + " and wrote no report at " + String.join(", ", testing.reports()) + ":\n"
                                    + Capture.tail(ran.output()),
                            "Make testing.command write a report where testing.reports says; if it lacks dependencies, set testing.setup."));
        }
        try {
            return new TestRun(ran, TestResults.read(checkout.folder(), reports), null);
        } catch (PlumbException e) {
            return troubled(ran, e.diagnostics().getFirst());
        }
    }

    boolean lacksOnlyReport() {
        return trouble != null && trouble.code().equals(REPORT_MISSING);
    }

    Stream<TestCase> with(TestCase.Outcome outcome) {
        return results.cases().stream().filter(test -> test.outcome() == outcome);
    }

    /** By id. Counted, because two tests can have one name. */
    Map<String, Long> counts(Predicate<TestCase> chosen) {
        return results.cases().stream()
                .filter(chosen)
                .collect(Collectors.groupingBy(TestCase::id, LinkedHashMap::new, Collectors.counting()));
    }

    Set<String> ids(Predicate<TestCase> chosen) {
        return counts(chosen).keySet();
    }

    /** Output is large and may hold secrets, so it is not stored. */
    TestRun withoutOutput() {
        return new TestRun(new Checkout.Ran(ran.exitCode(), ""), results, null);
    }

    /** At once, or when its runner tried it again. */
    static boolean hasPassed(TestCase test) {
        return test.outcome() == TestCase.Outcome.PASSED || test.passedOnRetry();
    }

    static boolean hasOnlyFailed(TestCase test) {
        return test.outcome() == TestCase.Outcome.FAILED && !test.passedOnRetry();
    }

    private static TestRun troubled(Checkout.Ran ran, Diagnostic trouble) {
        return new TestRun(ran, new TestResults(List.of()), trouble);
    }
}
