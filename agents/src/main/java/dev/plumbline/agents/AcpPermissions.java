package dev.plumbline.agents;

import dev.plumbline.core.files.RealPaths;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Which of an ACP agent's tool calls a task allows. */
record AcpPermissions(AgentTask task) {
    private static final Pattern PUSH = Pattern.compile("(?m)(?:^|[;&|(])\\s*+git\\s++push\\b");

    boolean allows(JsonNode call) {
        boolean runs = task.access() != AgentTask.Access.READ;
        Path worktree = task.caller().directory();
        return switch (call.path("kind").asString("other")) {
            case "think" -> true;
            case "read", "search" -> runs || staysIn(call, List.of(worktree, task.packetFolder()));
            case "edit", "delete", "move" ->
                task.access() == AgentTask.Access.WRITE && staysIn(call, List.of(worktree));
            case "execute" ->
                runs && !PUSH.matcher(call.at("/rawInput/command").asString("")).find();
            // Another mode may be one that does not ask.
            case "switch_mode" -> false;
            default -> runs;
        };
    }

    private boolean staysIn(JsonNode call, List<Path> folders) {
        try {
            return Stream.of("locations", "content")
                    .flatMap(field -> call.path(field).findValuesAsString("path").stream())
                    .allMatch(
                            path -> RealPaths.isInside(task.caller().directory().resolve(path), folders));
        } catch (InvalidPathException | UncheckedIOException e) {
            return false;
        }
    }
}
