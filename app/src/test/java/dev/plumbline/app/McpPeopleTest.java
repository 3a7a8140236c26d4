package dev.plumbline.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Caller;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.process.Git;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A project whose config names a browser of its own, and a change whose plan waits at its gate. */
class McpPeopleTest {
    private Path project;
    private Caller user;

    @BeforeEach
    void openProject(@TempDir Path temporary) throws IOException {
        project = Folders.create(temporary.toRealPath().resolve("shop"));
        user = Caller.silent(project, Map.of("PATH", System.getenv("PATH"), "HOME", temporary.toString()));
        AtomicFiles.write(project.resolve("chrome"), "#!/bin/sh\ntouch \"$HOME/ran\"\n");
        Files.setPosixFilePermissions(project.resolve("chrome"), PosixFilePermissions.fromString("rwx------"));
        AtomicFiles.write(project.resolve(ConfigFile.PATH), """
                browser: {executable: ./chrome}
                runner: {default: command, command: {argv: ['false']}}
                testing: {command: 'echo "<testsuite><testcase name=\\"a\\"/></testsuite>" >report.xml', reports: [report.xml]}
                """);
        AtomicFiles.write(project.resolve("openspec/specs/.keep"), "");
        var git = new Git(user);
        git.run("init", "-q");
        git.run("config", "user.name", "Dev");
        git.run("config", "user.email", "dev@example.com");
        git.run("add", "-A");
        git.run("commit", "-qm", "Start");
    }

    private static void reachGate(McpClient client) {
        client.command("change", "new", "tidy", "--request", "Tidy up", "--size", "small");
        JsonNode run = Json.parse(client.command("next", "--json")).at("/runs/0");
        Path folder = Path.of(run.path("worktree").asString(), "openspec/changes/tidy");
        AtomicFiles.write(folder.resolve("proposal.md"), "## Why\nIt is untidy.\n");
        AtomicFiles.write(folder.resolve("design.md"), "Rename.\n");
        AtomicFiles.write(folder.resolve("tasks.md"), "- [ ] 1.1 Rename\n");
        AtomicFiles.write(Path.of(run.path("resultFile").asString()), """
                ```yaml
                # plumb-result
                status: done
                questions: [{id: Q1, text: Which name?, options: {A: sum, B: total}, recommendation: A}]
                ```
                """);
        assertThat(client.call("report", Map.of("run", run.path("runId").asString())))
                .contains("plan gate");
    }

    private Path trace() {
        return user.userHome().resolve("ran");
    }

    @Test
    void withoutFormsNoArgumentGivesAnApproval() throws IOException {
        try (var client = new McpClient(user).declaring("{\"elicitation\": {\"url\": {}}}")) {
            assertThat(client.call("command", Map.of("args", List.of("browser", "approve"), "stdin", "y\n")))
                    .contains("APPROVAL_NEEDED", "'plumb browser approve' in a terminal");
            assertThat(client.command("browser", "approve", "--yes")).startsWith("failed");
            assertThat(client.command("demo", "--yes")).contains("NOT_OFFERED");
            assertThat(client.command("change", "new", "free", "--request", "Anything", "--autonomy", "autonomous"))
                    .contains("NOT_OFFERED");
            assertThat(client.call("browser_snapshot", Map.of("executable", "./chrome")))
                    .contains("NOT_OFFERED");
            assertThat(client.call("browser_batch", Map.of("lines", "snapshot --executable ./chrome")))
                    .contains("NOT_OFFERED");
            assertThat(client.command("browser", "doctor", "--executable", "./chrome"))
                    .contains("NOT_OFFERED");
            assertThat(client.call("browser_snapshot", Map.of())).contains("APPROVAL_NEEDED");
        }
        assertThat(trace()).doesNotExist();
    }

    @Test
    void onlyAYesInTheFormGivesAnApproval() throws IOException {
        try (var client = new McpClient(user).declaring(McpClient.WITH_FORMS)) {
            for (Map<String, ?> answer : List.<Map<String, ?>>of(
                    Map.of("action", "accept"),
                    Map.of("action", "accept", "content", Map.of("allow", "no")),
                    Map.of("action", "decline", "content", Map.of("allow", "yes")))) {
                client.begin("browser_snapshot", Map.of());
                client.answer(client.next(), answer);
                assertThat(client.result()).contains("APPROVAL_NEEDED");
            }
            assertThat(trace()).doesNotExist();

            client.begin("browser_snapshot", Map.of());
            assertThat(client.fillIn(Map.of("allow", "yes")).path("message").asString())
                    .contains(project + "/chrome");
            client.result();
            assertThat(trace()).exists();
        }
    }

    @Test
    void aFormOutlastsItsCallAndIsWithdrawnWithItsJob() throws IOException {
        try (var client = new McpClient(user, "--patience", "1").declaring(McpClient.WITH_FORMS)) {
            client.beginCommand("browser", "approve");
            JsonNode first = client.next();
            assertThat(client.result()).contains("The user was asked", "job 1");
            client.begin("pending", Map.of("job", 1, "cancel", true));
            assertThat(client.next().at("/params/requestId")).isEqualTo(first.path("id"));
            assertThat(client.result()).contains("CANCELLED");

            client.beginCommand("browser", "approve");
            JsonNode second = client.next();
            assertThat(client.result()).contains("job 2");
            client.answer(second, Map.of("action", "accept", "content", Map.of("allow", "yes")));
            assertThat(client.call("pending", Map.of("job", 2))).startsWith("approved ");
        }
    }

    @Test
    void withoutFormsAGateDecisionIsRecordedAsPassedOn() throws IOException {
        try (var client = new McpClient(user).declaring("{}")) {
            reachGate(client);

            assertThat(client.command("approve", "plan")).doesNotStartWith("failed");

            assertThat(client.command("change", "show", "tidy")).contains("(passed on)");
        }
    }

    @Test
    void withFormsTheUserDecidesAGateWhateverTheModelAsked() throws IOException {
        try (var client = new McpClient(user).declaring(McpClient.WITH_FORMS)) {
            reachGate(client);

            client.beginCommand("approve", "plan", "--answer", "Q1=A");
            JsonNode form = client.fillIn(Map.of());
            assertThat(form.path("message").asString()).contains("Which name?");
            assertThat(form.at("/requestedSchema/properties/answer-Q1/default").asString())
                    .isEqualTo("A");
            assertThat(client.result()).contains("GATE_PENDING");

            client.beginCommand("approve", "plan");
            client.fillIn(Map.of("decision", "reject"));
            client.fillIn(Map.of("comment", "Too broad"));
            client.result();

            assertThat(client.command("change", "show", "tidy"))
                    .contains("Too broad")
                    .doesNotContain("passed on");
            assertThat(client.call("next", Map.of())).contains("planner");
        }
    }

    @Test
    void aRunPutsItsGateToTheUser() throws IOException {
        try (var client = new McpClient(user).declaring(McpClient.WITH_FORMS)) {
            reachGate(client);

            client.beginCommand("run", "--change", "tidy", "--max-runs", "1");
            client.fillIn(Map.of("decision", "approve", "answer-Q1", "A"));
            client.result();

            assertThat(client.call("next", Map.of())).contains("implementer");
            assertThat(client.command("change", "show", "tidy")).contains("sum").doesNotContain("passed on");
        }
    }
}
