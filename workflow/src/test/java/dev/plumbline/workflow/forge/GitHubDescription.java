package dev.plumbline.workflow.forge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Program;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** GitHub's published description of its API, which scripts/test installs. */
public final class GitHubDescription {
    private static final Path FOLDER =
            Path.of("../target/tools/github-api").toAbsolutePath().normalize();
    private static final JsonNode API =
            Json.parse(TextFiles.read(FOLDER.resolve("node_modules/@octokit/openapi/generated/api.github.com.json")));

    /** A request and its response. {@code template} is the path as the description writes it. */
    public record Traffic(
            String method,
            String template,
            String query,
            @Nullable JsonNode request,
            int status,
            @Nullable JsonNode response) {}

    private GitHubDescription() {}

    /** One line for each thing that the description does not allow. */
    public static List<String> faults(List<Traffic> traffic) {
        String script = TextFiles.resource(GitHubDescription.class, "validate-github.cjs");
        Program.Output output = Program.of(
                        Caller.silent(FOLDER, Map.of("PATH", System.getenv("PATH"))), "node", "-e", script)
                .run(Json.compact(traffic), Deadline.after(Duration.ofMinutes(2)));
        assertThat(output.exitCode()).as(output.stderr()).isZero();
        return output.stdout().lines().toList();
    }

    /** The path itself if no template fits it. */
    static String template(String path) {
        return API.path("paths").propertyNames().stream()
                .filter(template -> path.matches(template.replaceAll("\\{.*?}", "[^/]+")))
                .min(Comparator.comparingLong(
                        template -> template.chars().filter(c -> c == '{').count()))
                .orElse(path);
    }

    /** A test gives the fields that it is about, and this adds the others that the description requires. */
    static JsonNode completed(String method, String template, int status, JsonNode given) {
        JsonNode response = resolved(
                API.path("paths").path(template).at("/" + method.toLowerCase(Locale.ROOT) + "/responses/" + status));
        return response.isMissingNode() ? given : completed(response.at("/content/application~1json/schema"), given);
    }

    private static JsonNode completed(JsonNode reference, JsonNode given) {
        JsonNode schema = resolved(reference);
        String type = schema.path("type").asString("");
        if (given.isValueNode()) {
            return given;
        }
        if (given.isMissingNode() && schema.path("nullable").asBoolean(false)) {
            return Json.parse("null");
        }
        if (type.equals("array")) {
            return Json.MAPPER
                    .createArrayNode()
                    .addAll(given.valueStream()
                            .map(item -> completed(schema.path("items"), item))
                            .toList());
        }
        if (type.equals("object")) {
            ObjectNode object = Json.object();
            Stream.concat(schema.path("required").valueStream().map(JsonNode::asString), given.propertyNames().stream())
                    .forEach(name -> {
                        assertThat(schema.path("properties").propertyNames())
                                .as("the described fields")
                                .contains(name);
                        object.set(name, completed(schema.path("properties").path(name), given.path(name)));
                    });
            return object;
        }
        return schema.has("enum")
                ? schema.at("/enum/0")
                : Json.parse(type.equals("string") ? "\"\"" : type.equals("boolean") ? "false" : "0");
    }

    private static JsonNode resolved(JsonNode node) {
        return node.has("$ref") ? API.at(node.path("$ref").asString().substring(1)) : node;
    }
}
