package dev.plumbline.agents;

import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.Json;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Sets a session's mode, model and effort, through config options or the older methods that some agents have. */
final class AcpSettings {
    /** The modes in which the agents that we know ask before they act. */
    private static final List<String> ASKING_MODES = List.of("default", "read-only");

    private final AcpConnection connection;
    private final String id;
    private final JsonNode session;
    private JsonNode options;

    AcpSettings(AcpConnection connection, String id, JsonNode session) {
        this.connection = connection;
        this.id = id;
        this.session = session;
        options = session.path("configOptions");
    }

    void makeItAsk(@Nullable String configured) {
        List<String> modes = session.at("/modes/availableModes").findValuesAsString("id");
        List<String> offered = modes.isEmpty() ? values(option("mode")) : modes;
        String mode = configured != null
                ? configured
                : ASKING_MODES.stream().filter(offered::contains).findFirst().orElse(null);
        if (mode == null) {
            return;
        }
        if (!offered.contains(mode)) {
            throw refused("mode", mode, "", offered);
        }
        if (modes.isEmpty()) {
            set("mode", "mode", mode);
        } else {
            connection.call("session/set_mode", Map.of("sessionId", id, "modeId", mode));
        }
    }

    /** A value that the agent refuses fails the run; where it offers no such setting, it runs on its own choice. */
    Attempt.Choice follow(Attempt attempt) {
        Route route = attempt.route();
        String model = route.model();
        boolean tookModel = model != null && (set("model", "model", model) || setOlderModel(model));
        boolean tookEffort = route.effort() != null && set("thought_level", "effort", route.effort());
        if (model != null && !tookModel) {
            attempt.note("the agent offers no choice of model, so '" + model + "' is not used");
        }
        if (route.effort() != null && !tookEffort) {
            attempt.note("the agent offers no choice of effort, so '" + route.effort() + "' is not used");
        }
        String current = JsonLines.text(option("model").path("currentValue"));
        if (current == null) {
            current = tookModel ? model : JsonLines.text(session.at("/models/currentModelId"));
        }
        return new Attempt.Choice(
                current,
                JsonLines.text(option("thought_level").path("currentValue")),
                route.isTiered(tookModel, tookEffort));
    }

    private boolean set(String category, String what, String value) {
        JsonNode option = option(category);
        if (option.isMissingNode()) {
            return false;
        }
        try {
            // Another model can offer other efforts.
            options = connection
                    .call(
                            "session/set_config_option",
                            Map.of("sessionId", id, "configId", option.path("id"), "value", value))
                    .path("configOptions");
            return true;
        } catch (AcpConnection.Refusal e) {
            throw refused(what, value, " It says: " + e.getMessage(), values(option));
        }
    }

    private boolean setOlderModel(String model) {
        if (session.hasNonNull("models")) {
            connection.call("session/set_model", Map.of("sessionId", id, "modelId", model));
        }
        return session.hasNonNull("models");
    }

    /** The category is optional, so the usual ids count too. */
    private JsonNode option(String category) {
        String usualId = category.equals("thought_level") ? "reasoning_effort" : category;
        return options.valueStream()
                .filter(option -> option.path("category").asString("").equals(category)
                        || option.path("id").asString("").equals(usualId))
                .findFirst()
                .orElse(Json.MAPPER.missingNode());
    }

    private static List<String> values(JsonNode option) {
        return option.path("options").findValuesAsString("value");
    }

    private static PlumbException refused(String what, String value, String reason, List<String> offered) {
        return new PlumbException(
                "AGENT_FAILED",
                "The agent does not take the " + what + " '" + value + "'." + reason,
                Names.didYouMean(value, offered) + "Correct it under runner.acp in " + ConfigFile.PATH + ".");
    }
}
