package dev.plumbline.specs.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.process.Capture;
import dev.plumbline.core.process.Program;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A second opinion from the user's own OpenSpec CLI, which is never downloaded and reports to nobody. */
record OpenSpecCli(SpecRoot root, Caller caller) {
    private static final Map<String, String> QUIET =
            Map.of("OPENSPEC_TELEMETRY", "0", "DO_NOT_TRACK", "1", "OPENSPEC_NO_UPDATE_CHECK", "1");

    List<Diagnostic> validate(SpecRoot.Items items) {
        Path truth = root.folder().resolve(root.store().truthPlace());
        if (!truth.endsWith("openspec/specs")) {
            throw PlumbException.usage(
                    "BAD_USAGE", "The OpenSpec CLI reads only a folder named openspec.", "Leave out --openspec.");
        }
        Path program = Program.find(caller.in(root.folder()), "node_modules/.bin/openspec")
                .or(() -> Program.find(caller, "openspec"))
                .orElseThrow(() -> new PlumbException(
                        "OPENSPEC_MISSING",
                        "The OpenSpec CLI is neither in the project's node_modules nor on PATH.",
                        "Run 'npm install -g @fission-ai/openspec', or leave out --openspec."));
        Caller beside = caller.in(truth.resolve("../..").normalize()).with(QUIET);
        Program.Output output = Program.of(
                        beside, program.toString(), "validate", "--all", "--json", "--no-interactive")
                .run(caller.deadline(Duration.ofMinutes(5))
                        .waitingBecause("the OpenSpec CLI did not end", "Run it by hand."));
        List<Diagnostic> found = new ArrayList<>();
        for (JsonNode item : itemsOf(output)) {
            String id = item.path("id").asString("");
            boolean change = item.path("type").asString("").equals("change");
            if ((change ? items.changes() : items.specs()).contains(id)) {
                item.path("issues").forEach(issue -> found.add(diagnostic(issue, id, change)));
            }
        }
        return found;
    }

    private static JsonNode itemsOf(Program.Output output) {
        try {
            return Json.parse(output.stdout()).required("items");
        } catch (JacksonException e) {
            throw new PlumbException(
                    "OPENSPEC_FAILED",
                    "The OpenSpec CLI gave no report: " + Capture.tail(output.stdout() + output.stderr()),
                    "Run 'openspec validate --all --json' by hand, or leave out --openspec.");
        }
    }

    private Diagnostic diagnostic(JsonNode issue, String id, boolean change) {
        Diagnostic.Severity severity = switch (issue.path("level").asString("")) {
            case "ERROR" -> Diagnostic.Severity.ERROR;
            case "WARNING" -> Diagnostic.Severity.WARNING;
            default -> Diagnostic.Severity.INFO;
        };
        // For a change, the path is a file under its specs/, or a word such as "file".
        String path = issue.path("path").asString("");
        String file = change
                ? root.store().changeFolder(id) + (path.endsWith("/spec.md") ? "/specs/" + path : "")
                : root.store().format().fileOf(id);
        return new Diagnostic(
                severity,
                "OPENSPEC_CLI",
                issue.path("message").asString(""),
                issue.has("line") ? file + ":" + issue.path("line").asInt(1) : file,
                "See 'openspec validate " + id + "'.");
    }
}
