package dev.plumbline.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Caller;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class McpTest {
    private Path folder;
    private Caller user;

    @BeforeEach
    void sitDown(@TempDir Path temporary) throws IOException {
        folder = temporary.toRealPath();
        user = Caller.silent(folder, Map.of("PATH", System.getenv("PATH"), "HOME", folder.toString()));
    }

    private long awaitChild() {
        Shell.await(() -> Files.exists(folder.resolve("child")));
        return Long.parseLong(TextFiles.read(folder.resolve("child")).strip());
    }

    private static Map<String, JsonNode> tools(McpClient client) {
        Map<String, JsonNode> byName = new HashMap<>();
        client.request("tools/list", Map.of())
                .at("/result/tools")
                .forEach(tool -> byName.put(tool.path("name").asString(), tool));
        return byName;
    }

    @Test
    void theDefinitionsAreSmallMarkedAndNameEveryCommand() throws IOException {
        try (var client = new McpClient(user);
                var commands = new Commands()) {
            Map<String, JsonNode> tools = tools(client);

            assertThat(Json.compact(tools.values()).getBytes(UTF_8).length).isLessThan(10_000);

            assertThat(tools.get("browser_snapshot")
                            .at("/annotations/readOnlyHint")
                            .asBoolean())
                    .isTrue();
            assertThat(tools.get("command").at("/annotations/destructiveHint").asBoolean())
                    .isTrue();
            assertThat(tools.get("browser_fill").at("/inputSchema/required")).hasToString("[\"target\",\"text\"]");
            List<String> named = List.of((tools.get("command").path("description") + " "
                            + tools.get("query").path("description"))
                    .split("[^\\w-]+"));
            assertThat(named).as("a verb that was added").contains("warm");
            commands.table().commands().stream()
                    .map(command -> command.verb().name())
                    .filter(name -> !name.matches("(mcp|daemon|demo|host)\\b.*"))
                    .forEach(name -> assertThat(named).contains(name.split(" ")));
        }
    }

    @ParameterizedTest
    @CsvSource({"2024-11-05, 2024-11-05", "2025-06-18, 2025-06-18", "2099-01-01, 2025-11-25"})
    void agreesOnTheClientsRevisionOrOffersItsNewest(String wanted, String agreed) throws IOException {
        try (var client = new McpClient(user)) {
            assertThat(client.request("initialize", Map.of("protocolVersion", wanted))
                            .at("/result/protocolVersion")
                            .asString())
                    .isEqualTo(agreed);
        }
    }

    @Test
    void goesOnAfterMessagesThatItCannotUse() throws IOException {
        try (var client = new McpClient(user)) {
            Map.of(
                            "{broken",
                            -32700,
                            "[]",
                            -32600,
                            "{\"id\": 1}",
                            -32600,
                            "[".repeat(5000),
                            -32700,
                            "{\"id\": \"a\", \"method\": \"server/discover\"}",
                            -32601,
                            "{\"id\": 1, \"method\": \"tools/call\", \"params\": {\"name\": {}}}",
                            -32602)
                    .forEach((line, code) -> {
                        client.sendLine(line);
                        assertThat(client.next().at("/error/code").asInt()).isEqualTo(code);
                    });
            assertThat(client.call("browser_fill", Map.of("text", "a")))
                    .startsWith("failed: ")
                    .contains("'target' is missing");
            assertThat(client.call("browser_fill", Map.of("targit", "a"))).contains("Did you mean 'target'");
            assertThat(client.call("browser_snapshot", Map.of("diff", "perhaps")))
                    .contains("true or false");
            assertThat(client.command("spec list")).contains("each word by itself");
            assertThat(client.command("here", "echo", "a\0b")).contains("NUL");
            assertThat(client.command("mcp")).contains("NOT_OFFERED");
            assertThat(client.command("plumb", "here", "echo", "a\n\"é")).isEqualTo("[\"a\\n\\\"é\"]");
        }
    }

    @Test
    void theReadOnlyToolChangesNothingButGivesAnyHelp() throws IOException {
        try (var client = new McpClient(user)) {
            assertThat(client.call("query", Map.of("args", List.of("here", "touch", "--", "--help"))))
                    .contains("can change things");
            assertThat(client.call("query", Map.of("args", List.of("browser", "drag", "--help"))))
                    .startsWith("Usage: plumb browser drag");
            assertThat(client.call("query", Map.of("args", List.of("version")))).startsWith("plumb ");
        }
    }

    @Test
    void aLongCallIsPendingAndIsNeverRunTwice() throws IOException {
        try (var client = new McpClient(user, "--patience", "0.3")) {
            assertThat(client.command("here", "hang")).startsWith("pending").endsWith("job 1.");
            long child = awaitChild();
            Files.delete(folder.resolve("child"));

            assertThat(client.command("here", "hang")).contains("not run again").endsWith("job 1.");
            assertThat(client.call("pending", Map.of("job", 1))).endsWith("job 1.");
            assertThat(folder.resolve("child")).doesNotExist();

            ProcessHandle.of(child).orElseThrow().destroy();
            Shell.await(() -> client.call("pending", Map.of("job", "1")).equals("(no output)"));
            assertThat(client.call("pending", Map.of("job", 1))).contains("JOB_UNKNOWN");
        }
    }

    @Test
    void aPendingCallCanBeCancelled() throws IOException {
        try (var client = new McpClient(user, "--patience", "0.3")) {
            client.command("here", "hang");
            long child = awaitChild();

            Shell.await(() ->
                    client.call("pending", Map.of("job", 1, "cancel", true)).contains("CANCELLED"));

            Shell.awaitEnd(child);
        }
    }

    @Test
    void callsRunSideBySideAndACancelledOneEndsWithoutAnAnswer() throws IOException {
        try (var client = new McpClient(user)) {
            int id = client.beginCommand("here", "hang");
            long child = awaitChild();
            assertThat(client.command("here", "echo", "meanwhile")).contains("meanwhile");

            client.notify("notifications/cancelled", Map.of("requestId", id));

            Shell.awaitEnd(child);
            assertThat(client.request("ping", Map.of()).path("result")).isEmpty();
        }
    }

    @Test
    void theEndOfInputEndsWhatStillRuns() throws IOException {
        long child;
        try (var client = new McpClient(user)) {
            client.beginCommand("here", "hang");
            child = awaitChild();
        }
        assertThat(ProcessHandle.of(child).flatMap(process -> process.info().command()))
                .isEmpty();
    }

    @Test
    void worksInTheClientsRootUnlessItWasStartedInOne() throws IOException {
        Path project = Folders.create(folder.resolve("my project"));
        try (var client = new McpClient(user).declaring("{\"roots\": {}}")) {
            Map<String, String> root = Map.of("uri", project.toUri().toString());
            client.answer(client.next(), Map.of("roots", List.of(root)));
            assertThat(client.command("here", "touch", "a")).isEqualTo(project + "/a");
            assertThat(client.call("command", Map.of("args", List.of("here", "touch", "b"), "directory", "..")))
                    .isEqualTo(folder + "/b");

            client.notify("notifications/roots/list_changed", Map.of());
            client.answer(
                    client.next(),
                    Map.of("roots", List.of(root, Map.of("uri", folder.toUri().toString()))));
            assertThat(client.command("here", "touch", "c")).isEqualTo(folder + "/c");
        }
    }

    @Test
    void browserCallsThatAreSentTogetherKeepTheirOrder() throws IOException {
        try (var client = new McpClient(user)) {
            client.begin("browser_goto", Map.of("url", "data:text/html,<p>"));
            "abcdefgh"
                    .chars()
                    .forEach(letter ->
                            client.begin("browser_eval", Map.of("code", "document.title += '" + (char) letter + "'")));

            assertThat(Stream.generate(client::result).limit(9).toList()).anyMatch(text -> text.contains("abcdefgh"));
        }
    }

    @Test
    void aRoleHasOnlyTheBrowser() throws IOException {
        try (var client = new McpClient(user.with(Map.of(Caller.ROLE_VARIABLE, "verifier")))) {
            Map<String, JsonNode> tools = tools(client);

            assertThat(tools).containsKey("browser_goto").doesNotContainKeys("next", "report", "status");
            assertThat(tools.get("command").toString()).doesNotContain("approve", "directory");
            for (String line : List.of(
                    "approve plan", "archive x", "init", "browser install", "browser snapshot --profile mine")) {
                assertThat(client.command(line.split(" "))).as(line).contains("ROLE_FORBIDDEN");
            }
        }
    }
}
