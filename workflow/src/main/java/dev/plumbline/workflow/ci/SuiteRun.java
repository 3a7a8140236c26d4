package dev.plumbline.workflow.ci;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.Globs;
import dev.plumbline.core.process.Child;
import dev.plumbline.core.process.Program;
import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestResults;
import dev.plumbline.workflow.knowledge.Findings;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the project's tests in the user's own checkout, with their output on stderr as it comes. */
record SuiteRun(Caller caller, Config.Testing testing) {
    private static final String FAILED = "TESTS_FAILED";
    private static final int MOST_LISTED = 20;

    Findings perform() {
        String command = testing.command();
        if (command == null) {
            throw CheckPart.nothing("testing.command is not set");
        }
        Globs globs = Globs.of(testing.reports());
        globs.find(caller.directory()).stream().filter(this::isReport).forEach(Folders::delete);
        if (testing.setup() != null && run(testing.setup()) != 0) {
            throw new PlumbException("SETUP_FAILED", "'" + testing.setup() + "' failed.", "See its output above.");
        }
        int status = run(command);
        List<Path> reports = globs.find(caller.directory());
        if (reports.isEmpty() && !testing.reports().isEmpty()) {
            throw new PlumbException(
                    "TEST_REPORT_MISSING",
                    "'" + command + "' exited with status " + status + " and wrote no report at "
                            + String.join(", ", testing.reports()) + ".",
                    "See its output above, and make it write a report where testing.reports says.");
        }
        List<TestCase> tests = TestResults.read(caller.directory(), reports).cases();
        List<TestCase> failed = tests.stream()
                .filter(test -> test.outcome() == TestCase.Outcome.FAILED && !test.passedOnRetry())
                .toList();
        // Both, since Maven is told to exit with 0 after failed tests, and a crash may leave a green report.
        Stream<String> faults = failed.isEmpty() && status != 0
                ? Stream.of("'" + command + "' exited with status " + status + ".")
                : failed.stream().limit(MOST_LISTED).map(TestCase::describeFault);
        return new Findings(
                Names.count(tests.size(), "test") + ", " + failed.size() + " failed",
                faults.map(fault -> Diagnostic.error(FAILED, fault, "Make the tests pass."))
                        .toList());
    }

    /** An old report must prove nothing, but a glob that is too wide must not cost the user a file. */
    private boolean isReport(Path file) {
        try {
            return !TestResults.read(caller.directory(), List.of(file)).cases().isEmpty();
        } catch (PlumbException e) {
            return false;
        }
    }

    private int run(String commandLine) {
        PrintStream log = caller.console().err();
        caller.console().progress("$ " + commandLine);
        try (Child child =
                Program.shell(caller.with(Map.of("CI", "true")), commandLine).start("", log, log)) {
            return child.awaitInTime(caller.deadline(Duration.ofMinutes(testing.timeoutMinutes())))
                    .orElseThrow(() -> new PlumbException(
                            "TESTS_TIMEOUT",
                            "'" + commandLine + "' did not end within testing.timeoutMinutes.",
                            "Find what hangs."));
        }
    }
}
