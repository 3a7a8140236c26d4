package dev.plumbline.workflow.knowledge;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.process.Git;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The first text of a project doc: a question under each heading, below what is known already. */
final class DocTemplate {
    private static final int MOST_LISTED = 20;
    private static final String UI_KEYS = """
            # For proof in a browser:
            # base_url: http://localhost:3000
            # login_profile: tester
            # smoke_routes: [/, /cart]
            """;

    private final Git git;
    private final Config config;
    private final List<String> files;

    DocTemplate(Git git, Config config) {
        this.git = git;
        this.config = config;
        files = git.fields("ls-files", "-z");
    }

    String of(Category category) {
        Map<String, Object> header = new LinkedHashMap<>();
        header.put("id", category.name());
        header.put("summary", category.summary());
        header.put("read_when", category.readWhen());
        header.put("updated", LocalDate.now(ZoneId.systemDefault()).toString());
        header.put("verification", "needs-review");
        var text = new StringBuilder("---\n").append(Yaml.write(header));
        text.append("# 'plumb doctor' asks for a review once these paths change:\nreview_on: []\n");
        text.append(category.name().equals("testing") ? UI_KEYS : "").append("---\n# ");
        text.append(Character.toUpperCase(category.name().charAt(0)))
                .append(category.name().substring(1))
                .append('\n');
        category.sections().forEach((heading, question) -> {
            String known = known(heading);
            text.append("\n## ").append(heading).append("\n\n").append(known.isEmpty() ? "" : known + "\n\n");
            text.append(Note.PLACEHOLDER + ": ").append(question).append('\n');
        });
        return text.toString();
    }

    private String known(String heading) {
        return switch (heading) {
            case "Locations", "Modules" ->
                list(files.stream()
                        .filter(file -> file.contains("/") && !file.startsWith("."))
                        .map(file -> file.substring(0, file.indexOf('/') + 1)));
            case "Style" ->
                matching("\\.(?:editorconfig|eslintrc|prettierrc|golangci|clang-format|flake8)[^/]*"
                        + "|(?:eslint\\.config|prettier\\.config|biome|\\.?ruff|\\.?rustfmt)\\.\\w+");
            case "Commands" ->
                commands(config.testing().setup(), config.testing().command());
            case "Reports" -> list(config.testing().reports().stream());
            case "End-to-end" -> commands(config.app().start());
            case "Branches" -> list(git.ask("symbolic-ref", "--short", "-q", "HEAD").stream());
            case "CI" -> matching("\\.(?:github|gitea)/workflows/[^/]+|\\.gitlab-ci\\.yml|Jenkinsfile");
            case "Contract files" -> matching(".*(?:\\.proto|\\.graphqls?|(?:openapi|swagger)[^/]*\\.(?:ya?ml|json))");
            default -> "";
        };
    }

    private String matching(String regex) {
        return list(files.stream().filter(Pattern.compile(regex).asMatchPredicate()));
    }

    private static String list(Stream<String> names) {
        return names.distinct()
                .limit(MOST_LISTED)
                .map(name -> "- `" + Note.line(name).replace('`', '\'') + "`")
                .collect(joining("\n"));
    }

    private static String commands(@Nullable String... lines) {
        return Stream.of(lines)
                .filter(Objects::nonNull)
                .map(line -> line.indent(4))
                .collect(joining())
                .stripTrailing();
    }
}
