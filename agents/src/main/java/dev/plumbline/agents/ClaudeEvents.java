package dev.plumbline.agents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.process.Capture;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Reads Claude Code's {@code stream-json} output, one event a line, as it arrives. */
final class ClaudeEvents extends OutputStream {
    private final Consumer<String> activity;
    private final Capture log = new Capture();
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    /** The last one counts: a background subagent causes a second result. */
    private @Nullable JsonNode result;

    ClaudeEvents(Consumer<String> activity) {
        this.activity = activity;
    }

    @Override
    public void write(int next) {
        write(new byte[] {(byte) next}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        log.write(bytes, offset, length);
        for (int i = offset; i < offset + length; i++) {
            if (bytes[i] == '\n') {
                endLine();
            } else {
                line.write(bytes[i]);
            }
        }
    }

    synchronized AgentOutcome outcome(Optional<Diagnostic> exit, String stderr) {
        endLine();
        String printed = log.text() + stderr;
        if (result == null) {
            return AgentProcess.outcome(
                    "", printed, null, exit.orElse(AgentProcess.failed("It ended without a result.")));
        }
        Double cost = result.path("total_cost_usd").isNumber()
                ? result.path("total_cost_usd").asDouble()
                : null;
        String text = result.path("result").asString("");
        // An API failure has the subtype "success"; only is_error tells.
        if (result.path("is_error").asBoolean(false)) {
            String cause = text.isBlank() ? result.path("subtype").asString("") : text;
            return AgentProcess.outcome("", printed, cost, AgentProcess.failed("Claude Code says: " + cause));
        }
        return AgentProcess.outcome(text, printed, cost, exit.orElse(null));
    }

    private void endLine() {
        try {
            read(Json.parse(line.toString(UTF_8)));
        } catch (JacksonException e) {
            // Wrappers and warnings print plain lines; the log keeps them.
        }
        line.reset();
    }

    private void read(JsonNode event) {
        switch (event.path("type").asString("")) {
            case "result" -> result = event;
            case "assistant" -> event.path("message").path("content").forEach(this::announceTool);
            case "system" -> {
                if (event.path("subtype").asString("").equals("api_retry")) {
                    activity.accept("retrying the model after error "
                            + event.path("error_status").asString(""));
                }
            }
            default -> {}
        }
    }

    private void announceTool(JsonNode block) {
        if (block.path("type").asString("").equals("tool_use")) {
            JsonNode input = block.path("input");
            String file = input.path("file_path").asString("");
            String subject =
                    file.isEmpty() ? input.path("description").asString("") : file.substring(file.lastIndexOf('/') + 1);
            activity.accept((block.path("name").asString("") + " " + subject).strip());
        }
    }
}
