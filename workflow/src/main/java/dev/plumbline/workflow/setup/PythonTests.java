package dev.plumbline.workflow.setup;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** pytest, in an environment of the worktree's own: a shared one would import the code of the user's checkout. */
final class PythonTests {
    private static final String REPORT = "plumb-report.xml";

    /** A new test that imports what is not written yet must not keep the others from running. */
    private static final String PYTEST =
            "python -B -m pytest --continue-on-collection-errors --maxfail=0 --junitxml=" + REPORT;

    private static final Pattern TEST_EXTRA =
            Pattern.compile("(?ms)^\\[project\\.optional-dependencies](?:(?!^\\[).)*?^(tests?|testing|dev)\\s*=");

    private PythonTests() {}

    static Optional<TestSetup> detect(Project project) {
        boolean hasTests = !project.matching("(?:.*/)?(?:test_[^/]*|[^/]*_test|conftest)\\.py|pytest\\.ini")
                .isEmpty();
        if (!hasTests && !project.mentions("pytest", "pyproject.toml", "setup.cfg", "tox.ini", "requirements*.txt")) {
            return Optional.empty();
        }
        if (project.has("uv.lock")) {
            return setup("uv", "uv sync --locked" + testExtra(project, " --extra %s"), "uv run --no-sync " + PYTEST);
        }
        if (project.has("poetry.lock")) {
            return setup("poetry", "poetry install" + testExtra(project, " --extras %s"), "poetry run " + PYTEST);
        }
        String venv = "python3 -m venv .venv && echo '*' > .venv/.gitignore";
        return setup(
                "python3", venv + " && .venv/bin/pip install -q pytest" + packages(project), ".venv/bin/" + PYTEST);
    }

    private static String packages(Project project) {
        String listed =
                project
                        .matching("requirements(?:[-_/](?:base|dev|tests?))?\\.txt|(?:dev|test)[-_]requirements\\.txt")
                        .stream()
                        .map(file -> " -r " + file)
                        .collect(joining());
        boolean installable =
                project.has("setup.py") || project.mentions("^\\[(project|build-system)]", "pyproject.toml");
        return listed + (installable ? " -e '." + testExtra(project, "[%s]") + "'" : "");
    }

    private static String testExtra(Project project, String template) {
        Matcher extra = TEST_EXTRA.matcher(project.text("pyproject.toml"));
        return extra.find() ? template.replace("%s", extra.group(1)) : "";
    }

    private static Optional<TestSetup> setup(String program, String setup, String command) {
        return Optional.of(new TestSetup("pytest", program, command, List.of(REPORT), setup, List.of()));
    }
}
