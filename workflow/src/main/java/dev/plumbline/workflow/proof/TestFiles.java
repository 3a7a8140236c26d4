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
    private record Rules(
            List<String> tests,
            List<String> runnerFiles,
            List<PartlyFixed> fixtureFiles,
            List<String> testLibraries,
            List<String> testLists,
            List<PartlyFixed> buildFiles) {}

    private record PartlyFixed(List<String> globs, List<String> parts) {}

    private static final Rules RULES = new Yaml(
                    TextFiles.resource(TestFiles.class, "test-files.yaml"), "test-files.yaml", "RULES_INVALID")
            .as(Rules.class);
    private static final Globs CONVENTIONAL_TESTS = Globs.of(RULES.tests());
    private static final Globs RUNNER_FILES = Globs.of(RULES.runnerFiles());
    private static final Globs FIXTURE_FILES = globsOf(RULES.fixtureFiles());
    private static final Globs BUILD_FILES = globsOf(RULES.buildFiles());
    private static final Globs TEST_LISTS = Globs.of(RULES.testLists());
    private static final List<Globs> TEST_LIBRARIES =
            RULES.testLibraries().stream().map(glob -> Globs.of(List.of(glob))).toList();

    /** The test command may also name the tests themselves. */
    private static final Pattern HARNESS =
            Pattern.compile("(?i)(?:^|/)(?:run|setup|config|reporter)[^/]*(?<!\\.test\\.\\w{2,3})$|\\.sh$");

    private final Config.Testing testing;
    private final BaseFiles base;
    private final Globs configuredTests;
    private final TestScripts scripts;

    TestFiles(Config.Testing testing, BaseFiles base) {
        this.testing = testing;
        this.base = base;
        configuredTests = Globs.of(testing.testGlobs());
        scripts = new TestScripts(
                requireNonNullElse(testing.command(), "") + "\n" + requireNonNullElse(testing.setup(), ""),
                base.read("package.json").orElse(""));
    }

    public static TestFiles of(Change change) {
        return new TestFiles(change.config().testing(), BaseFiles.of(change));
    }

    public List<String> testGlobs() {
        return Stream.concat(testing.testGlobs().stream(), RULES.tests().stream())
                .toList();
    }

    public boolean isTest(String path) {
        return configuredTests.matches(path) || CONVENTIONAL_TESTS.matches(path);
    }

    /** A manifest or lock file, which both the tester and the implementer may need to extend. */
    public boolean isBuildFile(String path) {
        return BUILD_FILES.matches(path) && !isTest(path);
    }

    /** Whether this new content changes which tests run, or how they are judged, compared with the base. */
    public boolean changesHowTestsRun(String path, Supplier<String> content) {
        if (BUILD_FILES.matches(path)) {
            return !isOfNewModule(path) && testPartsDiffer(path, content.get());
        }
        return RUNNER_FILES.matches(path) || shadowsLibrary(path) || scripts.names(path);
    }

    /** Like {@link #changesHowTestsRun}, for a file among the tests, which may gain tests and fixtures. */
    public boolean addsMoreThanTests(String path, Supplier<String> content) {
        if (FIXTURE_FILES.matches(path)) {
            return partsDiffer(RULES.fixtureFiles(), path, content.get());
        }
        return (scripts.names(path) && !RUNNER_FILES.matches(path))
                ? HARNESS.matcher(path).find()
                : changesHowTestsRun(path, content);
    }

    /** Whether a file of this kind can name test files without which the project does not build. */
    static boolean listsTests(String path) {
        return TEST_LISTS.matches(path);
    }

    boolean baseHasTests() {
        return base.paths().stream().anyMatch(this::isTest);
    }

    /** A build file decides nothing for the tests that exist unless some of them lie below it. */
    private boolean isOfNewModule(String path) {
        String folder = path.substring(0, path.lastIndexOf('/') + 1);
        return !folder.isEmpty()
                && base.paths().stream()
                        .noneMatch(other -> other.equals(path) || (other.startsWith(folder) && isTest(other)));
    }

    private boolean shadowsLibrary(String path) {
        return TEST_LIBRARIES.stream()
                .anyMatch(library ->
                        library.matches(path) && base.paths().stream().noneMatch(library::matches));
    }

    private boolean testPartsDiffer(String path, String content) {
        if (isNamed(path, "package.json")) {
            return !scripts.partsOf(atBase(path)).equals(scripts.partsOf(content));
        }
        if (isNamed(path, "pom.xml")) {
            return new Pom(atBase(path))
                    .testsDifferIn(
                            new Pom(content),
                            () -> base.paths().stream()
                                    .filter(other -> isNamed(other, "pom.xml"))
                                    .map(other -> new Pom(atBase(other)))
                                    .toList());
        }
        return partsDiffer(RULES.buildFiles(), path, content);
    }

    private boolean partsDiffer(List<PartlyFixed> files, String path, String content) {
        String before = atBase(path);
        return files.stream()
                .filter(file -> Globs.of(file.globs()).matches(path))
                .flatMap(file -> file.parts().stream())
                .map(Pattern::compile)
                .anyMatch(part -> !matches(part, before).equals(matches(part, content)));
    }

    private String atBase(String path) {
        return base.read(path).orElse("");
    }

    private static List<String> matches(Pattern part, String content) {
        return part.matcher(content.replace("\uFEFF", ""))
                .results()
                .map(found -> found.group().replaceAll("\\s+", " ").strip())
                .toList();
    }

    private static boolean isNamed(String path, String name) {
        return path.equals(name) || path.endsWith("/" + name);
    }

    private static Globs globsOf(List<PartlyFixed> files) {
        return Globs.of(files.stream().flatMap(file -> file.globs().stream()).toList());
    }
}
