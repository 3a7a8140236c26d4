package dev.plumbline.workflow.proof;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.Globs;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.workflow.store.Change;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells tests, and what decides how they run, from product code. */
public final class TestFiles {
    private record Rules(List<String> tests, List<String> runnerFiles, List<BuildFile> buildFiles) {}

    private record BuildFile(List<String> globs, List<String> parts) {}

    private static final Rules RULES = new Yaml(
                    TextFiles.resource(TestFiles.class, "test-files.yaml"), "test-files.yaml", "RULES_INVALID")
            .as(Rules.class);
    private static final Globs RUNNER_FILES = Globs.of(RULES.runnerFiles());
    private static final Globs BUILD_FILES = Globs.of(
            RULES.buildFiles().stream().flatMap(file -> file.globs().stream()).toList());

    private final Globs conventionalTests = Globs.of(RULES.tests());
    private final Config.Testing testing;
    private final Globs configuredTests;
    private final TestScripts scripts;

    /** @param packageJson the top package.json at the base; empty if there is none */
    public TestFiles(Config.Testing testing, String packageJson) {
        this.testing = testing;
        configuredTests = Globs.of(testing.testGlobs());
        scripts = new TestScripts(
                requireNonNullElse(testing.command(), "") + "\n" + requireNonNullElse(testing.setup(), ""),
                packageJson);
    }

    public static TestFiles of(Change change) {
        return new TestFiles(
                change.config().testing(),
                change.project()
                        .git()
                        .ask("cat-file", "blob", change.base() + ":package.json")
                        .orElse(""));
    }

    public List<String> testGlobs() {
        return Stream.concat(testing.testGlobs().stream(), RULES.tests().stream())
                .toList();
    }

    public boolean isTest(String path) {
        return configuredTests.matches(path) || conventionalTests.matches(path);
    }

    /** A manifest or lock file, which both the tester and the implementer may need to extend. */
    public boolean isBuildFile(String path) {
        return BUILD_FILES.matches(path) && !isTest(path);
    }

    /** Whether replacing one content of the file by the other changes which tests run, or how they are judged. */
    public boolean changesHowTestsRun(String path, Supplier<String> before, Supplier<String> after) {
        if (isBuildFile(path)) {
            return !testParts(path, before.get()).equals(testParts(path, after.get()));
        }
        return RUNNER_FILES.matches(path) || scripts.names(path);
    }

    private List<String> testParts(String path, String content) {
        if (path.equals("package.json") || path.endsWith("/package.json")) {
            return scripts.partsOf(content);
        }
        return RULES.buildFiles().stream()
                .filter(file -> Globs.of(file.globs()).matches(path))
                .flatMap(file -> file.parts().stream())
                .flatMap(part -> Pattern.compile(part).matcher(content).results())
                .map(found -> found.group().replaceAll("\\s+", " ").strip())
                .toList();
    }
}
