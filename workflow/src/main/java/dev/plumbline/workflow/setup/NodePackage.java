package dev.plumbline.workflow.setup;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A project's package.json, and the package manager that its lockfile calls for. */
final class NodePackage {
    private static final String FILE = "package.json";
    private static final int MAX_SCRIPT_CALLS = 20;
    private static final Pattern SCRIPT_CALL =
            Pattern.compile("\\b(?:npm run(?:-script)?|(?:pnpm|yarn)(?: run)?) (?<name>[\\w:.-]+)(?: --(?= ))?");

    private final Project project;
    private final JsonNode manifest;

    NodePackage(Project project) {
        this.project = project;
        try {
            manifest = Json.parse(project.text(FILE));
        } catch (JacksonException e) {
            throw new PlumbException(Diagnostic.error(
                            "PACKAGE_JSON_INVALID", "This is not valid JSON: " + e.getOriginalMessage(), "Correct it.")
                    .at(FILE, e.getLocation() == null ? 1 : e.getLocation().getLineNr()));
        }
    }

    /** Empty if there is none. */
    String script(String name) {
        JsonNode script = manifest.path("scripts").path(name);
        return script.isString() ? script.asString().strip() : "";
    }

    /** The command line with each call of another script replaced by that script. */
    String expand(String commandLine) {
        var expanded = new StringBuilder(commandLine);
        int from = 0;
        for (int calls = 0; calls < MAX_SCRIPT_CALLS; calls++) {
            Matcher call = SCRIPT_CALL.matcher(expanded.toString());
            if (!call.find(from)) {
                break;
            }
            String called = script(call.group("name"));
            from = called.isEmpty() ? call.end() : call.start();
            if (!called.isEmpty()) {
                expanded.replace(call.start(), call.end(), called);
            }
        }
        return expanded.toString();
    }

    boolean dependsOn(String name) {
        return manifest.path("devDependencies").has(name)
                || manifest.path("dependencies").has(name);
    }

    String manager() {
        if (project.has("pnpm-lock.yaml")) {
            return "pnpm";
        }
        return project.has("yarn.lock") ? "yarn" : "npm";
    }

    /** The command that installs dependencies and writes no lockfile; null if there are none. */
    @Nullable
    String install() {
        if (manager().equals("npm")) {
            if (project.has("package-lock.json") || project.has("npm-shrinkwrap.json")) {
                return "npm ci";
            }
            boolean none = Stream.of("dependencies", "devDependencies", "workspaces")
                    .allMatch(key -> manifest.path(key).isEmpty());
            return none ? null : "npm install --no-package-lock";
        }
        boolean modernYarn = manager().equals("yarn") && project.mentions("^__metadata:", "yarn.lock");
        return manager() + " install " + (modernYarn ? "--immutable" : "--frozen-lockfile");
    }
}
