package dev.plumbline.agents.hosts;

import dev.plumbline.agents.AgentTask;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Default;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One row of {@code hosts.yaml}: where an agent host looks for what. Paths are relative to the project, and paths and
 * texts may hold {@code {{names}}}.
 *
 * @param skills the folder of the project's skills
 * @param readsInstead files of which the first that exists keeps the host from reading AGENTS.md
 * @param options by name, what is written only if asked for
 */
record Host(
        String id,
        Home home,
        String skills,
        List<Instructions> readsInstead,
        Agents agents,
        List<Part> files,
        Map<String, Extra> options,
        @Nullable Trust trust,
        @Nullable Profiles profiles,
        List<String> notes) {
    private record Table(List<Host> hosts) {}

    private static final List<Host> ALL = new Yaml(resource("hosts.yaml"), "hosts.yaml", "INTERNAL_ERROR")
            .as(Table.class)
            .hosts();

    /** The host's own folder: the variable's value, or else {@code folder} in the user's home. */
    record Home(String variable, String folder) {
        Path of(Caller caller) {
            return caller.variable(variable)
                    .map(caller.directory()::resolve)
                    .orElseGet(() -> caller.userHome().resolve(folder));
        }
    }

    /** @param personal whether it is a file that people do not commit */
    record Instructions(String path, boolean personal) {}

    /** @param tools what {@code {{tools}}} stands for, by access */
    record Agents(String path, String text, Map<String, String> tools) {
        String toolsFor(AgentTask.Access access) {
            return tools.getOrDefault(Names.of(access), "");
        }
    }

    record Part(String path, @Default("file") Format format, String text) {}

    /** {@code on} and {@code off} tell the user what follows from having it or not. */
    record Extra(String on, String off, List<Part> files) {}

    static List<String> ids() {
        return ALL.stream().map(Host::id).toList();
    }

    static Host named(String id) {
        return ALL.stream()
                .filter(host -> host.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> PlumbException.usage(
                        "HOST_UNKNOWN", "There is no host '" + id + "'.", Names.suggest(id, ids())));
    }

    static String resource(String name) {
        return TextFiles.resource(Host.class, name);
    }
}
