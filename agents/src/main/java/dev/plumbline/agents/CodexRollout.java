package dev.plumbline.agents;

import dev.plumbline.core.Caller;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Codex's own record of a thread, which holds what its events leave out: the model, the tokens of a turn that did not
 * complete, and the commands that the sandbox blocked. Its format is not promised, so any of these may stay unknown.
 */
final class CodexRollout {
    private static final int YEAR_MONTH_DAY_FILE = 4;
    private static final Pattern REFUSAL =
            Pattern.compile("(?m)^(?:patch rejected: .*|.{0,200}: (?:Read-only file system|Operation not permitted))$");

    private final List<String> refusals = new ArrayList<>();
    private @Nullable String model;
    private @Nullable String effort;
    private @Nullable JsonNode usage;

    void load(Caller caller, String thread) {
        Path home = caller.variable("CODEX_HOME")
                .map(caller.directory()::resolve)
                .orElseGet(() -> caller.userHome().resolve(".codex"));
        try (Stream<Path> files = Files.find(
                        home.resolve("sessions"),
                        YEAR_MONTH_DAY_FILE,
                        (file, _) -> file.toString().endsWith(thread + ".jsonl"));
                var lines = JsonLines.reading(this::read)) {
            Optional<Path> rollout = files.findFirst();
            if (rollout.isPresent()) {
                Files.copy(rollout.get(), lines);
            }
        } catch (IOException | UncheckedIOException e) {
            // The receipt then tells less.
        }
    }

    @Nullable
    String model() {
        return model;
    }

    @Nullable
    String effort() {
        return effort;
    }

    @Nullable
    JsonNode usage() {
        return usage;
    }

    /** Of the last turn. */
    List<String> refusals() {
        return refusals;
    }

    private void read(JsonNode entry) {
        JsonNode payload = entry.path("payload");
        switch (payload.path("type").asString(entry.path("type").asString(""))) {
            case "task_started" -> refusals.clear();
            case "turn_context" -> {
                model = JsonLines.text(payload.path("model"));
                effort = JsonLines.text(payload.path("effort"));
            }
            case "token_count" -> {
                if (payload.path("info").has("total_token_usage")) {
                    usage = payload.at("/info/total_token_usage");
                }
            }
            case "function_call_output", "custom_tool_call_output" -> {
                JsonNode output = payload.path("output");
                String text =
                        output.isString() ? output.asString() : String.join("\n", output.findValuesAsString("text"));
                REFUSAL.matcher(text).results().limit(1).forEach(refusal -> refusals.add(refusal.group()));
            }
            default -> {}
        }
    }
}
