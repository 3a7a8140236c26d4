package dev.plumbline.workflow.setup;

import java.util.List;
import java.util.Optional;

/** Build tools that fetch their own dependencies, so that a worktree needs no set-up. */
final class BuildTools {
    private BuildTools() {}

    static Optional<TestSetup> maven(Project project) {
        if (!project.has("pom.xml")) {
            return Optional.empty();
        }
        boolean integration = project.mentions("maven-failsafe-plugin", "pom.xml", "*/pom.xml");
        // --fail-at-end alone would skip each module that depends on one with a failed test.
        String arguments = "-B --fail-at-end -Dmaven.test.failure.ignore=true " + (integration ? "verify" : "test");
        String folder = integration ? "{surefire,failsafe}-reports" : "surefire-reports";
        return setup("Maven", wrapped(project, "mvnw", "mvn"), arguments, "**/target/" + folder + "/TEST-*.xml");
    }

    static Optional<TestSetup> gradle(Project project) {
        if (project.matching("(?:build|settings)\\.gradle(?:\\.kts)?").isEmpty()) {
            return Optional.empty();
        }
        String program = wrapped(project, "gradlew", "gradle");
        return setup("Gradle", program, "test --continue --no-daemon", "**/build/test-results/**/TEST-*.xml");
    }

    static Optional<TestSetup> go(Project project) {
        String report = "plumb-report.jsonl";
        return project.has("go.mod")
                ? setup("Go", "go", "test -json -count=1 ./... > " + report, report)
                : Optional.empty();
    }

    static Optional<TestSetup> cargo(Project project) {
        if (!project.has("Cargo.toml")) {
            return Optional.empty();
        }
        String report = "plumb-report.txt";
        // A pipe to tee would lose the exit status, as /bin/sh may have no pipefail.
        String arguments = "test --workspace --no-fail-fast --color never"
                + (project.has("Cargo.lock") ? " --locked" : "")
                + " > " + report + " 2>&1; status=$?; cat " + report + "; exit $status";
        return setup("Cargo", "cargo", arguments, report);
    }

    /** A wrapper committed from Windows often lacks its executable bit. */
    private static String wrapped(Project project, String wrapper, String installed) {
        if (!project.has(wrapper)) {
            return installed;
        }
        return project.canRun("./" + wrapper) ? "./" + wrapper : "sh ./" + wrapper;
    }

    private static Optional<TestSetup> setup(String runner, String program, String arguments, String reports) {
        return Optional.of(
                new TestSetup(runner, program, program + " " + arguments, List.of(reports), null, List.of()));
    }
}
