package dev.plumbline.app.mcp;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Forms;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.data.JsonRpc;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What the server asks of its client: where it works, and what its user says. Thread-safe. */
final class Client {
    private static final Duration TIME_FOR_ROOTS = Duration.ofSeconds(2);

    private final JsonRpc rpc;
    private final Caller server;
    private volatile JsonNode capabilities = Json.object();
    private volatile CompletableFuture<Path> directory;

    Client(JsonRpc rpc, Caller server) {
        this.rpc = rpc;
        this.server = server;
        directory = CompletableFuture.completedFuture(server.directory());
    }

    void declare(JsonNode declared) {
        capabilities = declared;
    }

    void askForRoots() {
        if (capabilities.has("roots") && !server.isRole()) {
            directory = rpc.ask("roots/list", Map.of())
                    .response()
                    .thenApply(response -> among(response.path("result").path("roots")))
                    .completeOnTimeout(server.directory(), TIME_FOR_ROOTS.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    Path directory() {
        return directory.join();
    }

    /** Some clients start their servers in the user's home, and name the project only as a root. */
    private Path among(JsonNode roots) {
        List<Path> folders = roots.valueStream()
                .flatMap(root -> folder(root.path("uri").asString("")).stream())
                .toList();
        return folders.isEmpty() || folders.stream().anyMatch(server.directory()::startsWith)
                ? server.directory()
                : folders.getFirst();
    }

    private static Optional<Path> folder(String uri) {
        try {
            return Optional.of(Path.of(URI.create(uri.replace(" ", "%20"))).toRealPath())
                    .filter(Files::isDirectory);
        } catch (IOException | IllegalArgumentException | FileSystemNotFoundException e) {
            return Optional.empty();
        }
    }

    /** Null if the client cannot show a form, or has no person behind it. */
    @Nullable
    Forms forms(Cancellation cancellation, Consumer<String> progress) {
        JsonNode modes = capabilities.path("elicitation");
        if (server.isRole() || !modes.isObject() || (modes.has("url") && !modes.has("form"))) {
            return null;
        }
        return (message, fields) -> {
            progress.accept("The user was asked in a form.");
            return elicit(message, fields, cancellation);
        };
    }

    private Optional<Map<String, String>> elicit(String message, List<Forms.Field> fields, Cancellation cancellation) {
        JsonRpc.Asked asked = rpc.ask(
                "elicitation/create", Map.of("message", Console.printable(message), "requestedSchema", schema(fields)));
        JsonNode result;
        try {
            result = Deadline.unlimited(cancellation).await(asked.response()).path("result");
        } catch (PlumbException e) {
            rpc.tell("notifications/cancelled", Map.of("requestId", asked.id()));
            throw e;
        }
        Map<String, String> answers = new HashMap<>();
        fields.forEach(field -> answers.put(
                field.name(),
                result.path("content").path(field.name()).asString("").strip()));
        // A client that accepts forms by itself sends them back empty.
        boolean chosen = fields.stream()
                .allMatch(field -> field.choices().isEmpty() || field.choices().contains(answers.get(field.name())));
        return chosen && result.path("action").asString("").equals("accept") ? Optional.of(answers) : Optional.empty();
    }

    private static ObjectNode schema(List<Forms.Field> fields) {
        ObjectNode schema = Json.object().put("type", "object");
        for (Forms.Field field : fields) {
            ObjectNode property = schema.withObjectProperty("properties")
                    .putObject(field.name())
                    .put("type", "string")
                    .put("title", Console.printable(field.label()));
            if (!field.choices().isEmpty()) {
                field.choices().forEach(property.putArray("enum")::add);
                schema.withArrayProperty("required").add(field.name());
            }
            if (field.proposed() != null) {
                property.put("default", field.proposed());
            }
        }
        return schema;
    }
}
