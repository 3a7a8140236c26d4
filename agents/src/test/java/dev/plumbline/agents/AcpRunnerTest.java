package dev.plumbline.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The parts of the protocol that OpenCode does not use, with an agent that answers from a list. */
class AcpRunnerTest {
    private static final String DONE =
            "{\"stopReason\": \"end_turn\", \"usage\": {\"inputTokens\": 7, \"cachedReadTokens\": 3, \"outputTokens\": 2}}";

    private Bench bench;

    @BeforeEach
    void start(@TempDir Path folder) {
        bench = new Bench(folder);
    }

    private String agentThatAnswers(String... results) {
        var script = new StringBuilder();
        for (int i = 0; i < results.length; i++) {
            script.append("read -r line; printf '%%s\\n' \"$line\" >>requests; echo '{\"id\": %d, \"result\": %s}'\n"
                    .formatted(i + 1, results[i]));
        }
        return "default: acp, acp: {argv: [" + bench.script(script.toString())
                + "], profiles: {complex: {model: big}}}";
    }

    private List<String> methods() {
        return TextFiles.read(bench.folder.resolve("work/requests"))
                .lines()
                .map(line -> Json.parse(line).path("method").asString())
                .toList();
    }

    @Test
    void anAgentWithoutAChoiceOfModelIsNotSaidToBeTiered() {
        AgentOutcome outcome = bench.run(agentThatAnswers("{}", "{\"sessionId\": \"s\"}", DONE));

        assertThat(outcome.failure()).isNull();
        assertThat(outcome.receipt())
                .extracting(Receipt::model, Receipt::tiered, Receipt::usage)
                .containsExactly(null, false, new Usage(null, 10L, 2L));
        assertThat(outcome.log()).contains("'big' is not used");
    }

    @Test
    void resumesWithoutLoadAndSetsModeAndModelTheOlderWay() {
        bench.resume = new Conversation("acp", "s", "big", null, Usage.UNKNOWN);

        AgentOutcome outcome = bench.run(agentThatAnswers(
                "{\"agentCapabilities\": {\"sessionCapabilities\": {\"resume\": {}}}}",
                "{\"modes\": {\"availableModes\": [{\"id\": \"yolo\"}, {\"id\": \"default\"}]}, \"models\": {\"currentModelId\": \"small\"}}",
                "{}",
                "{}",
                DONE));

        assertThat(methods())
                .containsExactly(
                        "initialize", "session/resume", "session/set_mode", "session/set_model", "session/prompt");
        assertThat(outcome.receipt())
                .extracting(Receipt::model, Receipt::tiered, Receipt::resumed)
                .containsExactly("big", true, true);
    }

    @Test
    void anAgentThatCannotResumeStartsAnew() {
        bench.resume = new Conversation("acp", "old", "big", null, Usage.UNKNOWN);

        assertThat(bench.run(agentThatAnswers("{}", "{\"sessionId\": \"s\"}", DONE))
                        .receipt()
                        .resumed())
                .isFalse();
        assertThat(methods()).containsExactly("initialize", "session/new", "session/prompt");
    }

    @Test
    void anAgentThatEndsInMidTurnFailsAndKeepsItsConversation() {
        AgentOutcome outcome = bench.run(agentThatAnswers("{}", "{\"sessionId\": \"s\"}"));

        assertThat(outcome.failure().kind()).isEqualTo(AgentFailure.Kind.TRANSPORT);
        assertThat(outcome.receipt().conversation().id()).isEqualTo("s");
    }

    @Test
    void thePacketFolderCanBeAnArgument() {
        AgentOutcome outcome =
                bench.run("default: acp, acp: {argv: [" + bench.script("echo \"$1\" >&2") + ", '--dir={packet}']}");

        assertThat(outcome.log()).contains("--dir=" + bench.task().packetFolder());
    }

    @Test
    void describesItselfByTheHandshake() {
        assertThat(bench.runner(agentThatAnswers("{\"agentInfo\": {\"name\": \"Some\", \"version\": \"1.2\"}}"))
                        .describe())
                .endsWith("agent.sh, Some 1.2");
        assertThatThrownBy(bench.runner(agentThatAnswers())::describe)
                .hasMessageContaining("did not answer as an ACP agent");
    }

    @ParameterizedTest
    @CsvSource({
        "READ, read, a.txt, '', true",
        "READ, read, ../packet/p.json, '', true",
        "READ, read, ../other, '', false",
        "READ, edit, a.txt, '', false",
        "READ, execute, ., ls, false",
        "READ, other, ., '', false",
        "RUN, execute, ., npm start, true",
        "RUN, delete, a.txt, '', false",
        "WRITE, edit, new/folder/a.txt, '', true",
        "WRITE, edit, ../work-too/a.txt, '', false",
        "WRITE, edit, link/a.txt, '', false",
        "WRITE, execute, ., npm test && git push, false",
        "WRITE, execute, ., grep \"git push\" README.md, true",
        "WRITE, switch_mode, ., '', false"
    })
    void permitsByAccessKindAndPlace(AgentTask.Access access, String kind, String path, String command, boolean allowed)
            throws Exception {
        bench.access = access;
        AgentTask task = bench.task();
        Files.createSymbolicLink(task.caller().directory().resolve("link"), bench.folder);
        JsonNode call = Json.MAPPER.valueToTree(Map.of(
                "kind", kind, "locations", List.of(Map.of("path", path)), "rawInput", Map.of("command", command)));

        assertThat(new AcpPermissions(task).allows(call)).isEqualTo(allowed);
    }
}
