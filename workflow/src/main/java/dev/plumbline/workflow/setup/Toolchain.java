package dev.plumbline.workflow.setup;

import dev.plumbline.core.Names;
import dev.plumbline.core.process.Git;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tools that a project's top folder calls for, by the rules of {@code plumb init}, and their versions. */
public record Toolchain(List<Need> needs) {
    private static final String NUMBER = "(\\d+(?:\\.\\d+){0,2})";

    public enum Tool {
        JAVA,
        MAVEN,
        GRADLE,
        NODE,
        /** Gives the pnpm or Yarn that package.json names. */
        COREPACK,
        PNPM,
        PYTHON,
        UV,
        POETRY,
        GO,
        RUST
    }

    /** {@code version} is digits and dots, or empty where any will do. {@code file} holds nothing but the version. */
    public record Need(Tool tool, String version, @Nullable String file) {
        public String text() {
            return (Names.of(tool) + " " + version).strip();
        }
    }

    public static Toolchain of(Git git) {
        var project = new Project(git);
        List<Need> needs = new ArrayList<>();
        Consumer<Tool> any = tool -> needs.add(new Need(tool, "", null));
        List<String> builders = Stream.concat(BuildTools.maven(project).stream(), BuildTools.gradle(project).stream())
                .map(TestSetup::program)
                .toList();
        if (!builders.isEmpty()) {
            needs.add(new Need(Tool.JAVA, java(project), null));
            Stream.of(Tool.MAVEN, Tool.GRADLE)
                    .filter(tool -> builders.contains(tool == Tool.MAVEN ? "mvn" : "gradle"))
                    .forEach(any);
        }
        if (project.has("package.json") || NodeTests.detect(project).isPresent()) {
            needs.addAll(node(project));
        }
        PythonTests.detect(project).ifPresent(tests -> {
            String least = first(
                            project,
                            "requires-python\\s*=\\s*\"(?:[=~]=|>=(?=[^\"]*<))\\s*(\\d+\\.\\d+)",
                            "pyproject.toml")
                    .orElse("3");
            needs.add(pinned(project, Tool.PYTHON, least, ".python-version"));
            Stream.of(Tool.UV, Tool.POETRY)
                    .filter(tool -> Names.of(tool).equals(tests.program()))
                    .forEach(any);
        });
        BuildTools.go(project)
                .ifPresent(_ -> needs.add(new Need(
                        Tool.GO,
                        first(project, "(?m)^go\\s+" + NUMBER, "go.mod").orElse("1"),
                        "go.mod")));
        BuildTools.cargo(project).ifPresent(_ -> any.accept(Tool.RUST));
        return new Toolchain(needs);
    }

    private static String java(Project project) {
        String major = "(?:1[._])?(\\d+)";
        return first(project, "^\\D*" + major, ".java-version")
                .or(() -> first(project, "(?m)^java[= ]\\D*" + major, ".sdkmanrc", ".tool-versions"))
                .or(() -> first(
                        project,
                        "<(?:maven\\.compiler\\.)?(?:release|source|target|java\\.version)>\\s*" + major,
                        "pom.xml"))
                .or(() -> first(
                        project,
                        "(?:JavaLanguageVersion\\.of\\(|jvmToolchain\\(|JavaVersion\\.VERSION_|sourceCompatibility\\s*=\\s*['\"]?)"
                                + major,
                        project.matching("(?:[^/]+/)?build\\.gradle(?:\\.kts)?").toArray(String[]::new)))
                .orElse("21");
    }

    private static List<Need> node(Project project) {
        String engine =
                first(project, "\"node\"\\s*:\\s*\"[~^]?(\\d+)", "package.json").orElse("24");
        Need node = pinned(project, Tool.NODE, engine, ".nvmrc", ".node-version");
        String manager = project.has("package.json") ? new NodePackage(project).manager() : "npm";
        if (manager.equals("npm")) {
            return List.of(node);
        }
        if (manager.equals("yarn") || project.mentions("\"packageManager\"", "package.json")) {
            return List.of(node, new Need(Tool.COREPACK, "", null));
        }
        // A pnpm refuses the lockfiles of most others.
        String pnpm = switch (first(project, "lockfileVersion:\\D*(\\d+)", "pnpm-lock.yaml")
                .orElse("")) {
            case "5" -> "7";
            case "6" -> "8";
            default -> "10";
        };
        return List.of(node, new Need(Tool.PNPM, pnpm, null));
    }

    private static Need pinned(Project project, Tool tool, String otherwise, String... files) {
        return new Need(
                tool,
                first(project, "^\\s*v?" + NUMBER, files).orElse(otherwise),
                Stream.of(files).filter(project::has).findFirst().orElse(null));
    }

    private static Optional<String> first(Project project, String regex, String... files) {
        return Stream.of(files)
                .flatMap(file ->
                        Pattern.compile(regex).matcher(project.text(file)).results())
                .map(match -> match.group(1))
                .findFirst();
    }
}
