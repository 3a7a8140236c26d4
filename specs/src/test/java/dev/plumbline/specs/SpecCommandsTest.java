package dev.plumbline.specs;

import static dev.plumbline.specs.SpecProject.DELTA;
import static dev.plumbline.specs.SpecProject.HEAD;
import static dev.plumbline.specs.SpecProject.TRUTH;
import static dev.plumbline.specs.SpecProject.requirement;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.command.CommandTable;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.process.Git;
import dev.plumbline.specs.journal.Transaction;
import dev.plumbline.specs.model.CapabilityUpdate;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SpecCommandsTest {
    private static final String TOTAL = requirement("Total", "Tax", "Empty");
    private static final String ADDED = "## ADDED Requirements\n";
    private static final String GIFT = requirement("Подарок", "Wrap");

    private final CommandTable table = new CommandTable(SpecCommands.all());
    private SpecProject project;

    @BeforeEach
    void startWithOneSpecAndOneChange(@TempDir Path root) {
        project = new SpecProject(root).write(TRUTH, HEAD + TOTAL).write(DELTA, ADDED + GIFT);
    }

    @Test
    void specsAndChangesAreListedFromASubfolder() {
        project.write("openspec/changes/c/tasks.md", "- [x] One\n- [ ] Two\n");

        assertThat(plumb("spec list").at("/specs/0").toString())
                .contains("\"id\":\"cart\"", "\"requirementCount\":1", "\"scenarioCount\":2");
        assertThat(plumb("spec list --changes").path("changes"))
                .hasToString("[{\"id\":\"c\",\"completedTasks\":1,\"totalTasks\":2}]");
    }

    @Test
    void showGivesTheTextAsItIsWritten() {
        assertThat(plumb("spec show cart").path("text").asString()).isEqualTo(HEAD + TOTAL);
        assertThat(plumb("spec show cart --requirement total").path("text").asString())
                .isEqualTo(TOTAL.strip());
        assertThat(plumb("spec show c").at("/deltas/0/text").asString()).isEqualTo(ADDED + GIFT);
        assertThat(plumb("spec show carts").toString()).contains("ITEM_MISSING", "Did you mean 'cart'?");
    }

    @Test
    void searchNeedsEveryWordInAnyLetterCase() {
        project.write(TRUTH, HEAD + TOTAL + GIFT);

        assertThat(plumb("spec search ПОДАР wrap").path("matches").findValuesAsString("requirement"))
                .containsExactly("Подарок");
        assertThat(plumb("spec search tax wrap").path("matches")).isEmpty();
    }

    @Test
    void validateReportsEveryFaultAndWhatItChecked() throws IOException {
        assertThat(plumb("spec validate --all").path("ok").asBoolean()).isTrue();
        assertThat(plumb("validate --strict").path("ok").asBoolean()).isFalse();
        project.write("openspec/changes/d/specs/cart/spec.md", ADDED + requirement("Total", "Other"))
                .write("openspec/changes/e/specs/pay/spec.md", ADDED + GIFT)
                .write("openspec/specs/pay/spec.md", "");
        Files.write(project.root().resolve("openspec/specs/pay/spec.md"), new byte[] {(byte) 0xff});

        JsonNode reply = plumb("spec validate --all");

        assertThat(reply.path("checked")).hasToString("{\"specs\":2,\"changes\":3}");
        assertThat(reply.findValuesAsString("code")).contains("DELTA_ADD_EXISTS", "FILE_NOT_UTF8");
        assertThat(plumb("spec validate c").path("ok").asBoolean()).isTrue();
    }

    @Test
    void aChangeNeedsADeltaUnlessOpenSpecMarksItAsHavingNone() {
        project.write("openspec/changes/docs/proposal.md", "");
        assertThat(plumb("spec validate docs").findValuesAsString("code")).containsExactly("DELTA_MISSING");

        project.write("openspec/changes/docs/.openspec.yaml", "schema: spec-driven\r\nskip_specs: true\r\n");
        assertThat(plumb("spec validate docs").path("ok").asBoolean()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void theDiffIsAPatchThatDoesWhatApplyDoes(String lineEnd) {
        project.write(TRUTH, (HEAD + TOTAL).strip().replace("\n", lineEnd))
                .write("openspec/changes/c/specs/pay/spec.md", ADDED + GIFT);
        String patch = String.join("", plumb("spec diff c").findValuesAsString("diff"));
        plumb("spec apply c");
        assertThat(plumb("spec diff c").path("files")).isEmpty();

        new Git(Caller.silent(project.root(), System.getenv())).feed(patch, List.of("apply", "--reverse"));

        assertThat(project.read(TRUTH)).isEqualTo((HEAD + TOTAL).strip().replace("\n", lineEnd));
        assertThat(project.root().resolve("openspec/specs/pay/spec.md")).doesNotExist();
    }

    @Test
    void changesThatWillCollideAreWarnedOf() {
        project.write("openspec/changes/d/specs/cart/spec.md", ADDED + requirement("Подарок", "Card"));

        assertThat(plumb("spec validate c").toString()).contains("\"ok\":true", "CHANGE_COLLISION", "after 'd'");
    }

    @Test
    void withoutAHistoryARemovalCanBeAppliedAgain() {
        project.write(DELTA, ADDED + GIFT + "## REMOVED Requirements\n### Requirement: Total\n");
        plumb("spec apply c");

        assertThat(plumb("spec apply c").toString()).contains("\"ok\":true", "DELTA_REMOVE_MISSING");
        assertThat(project.read(TRUTH)).isEqualTo(HEAD + GIFT);
    }

    @Test
    void openTasksNeedAFlag() {
        project.write("openspec/changes/c/tasks.md", "- [x] One\n- [ ] Two\n");

        assertThat(plumb("archive c").toString()).contains("TASKS_OPEN", "tasks.md:2");
        assertThat(project.read(TRUTH)).isEqualTo(HEAD + TOTAL);
        assertThat(plumb("archive c/ --allow-open-tasks").path("ok").asBoolean())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void runsAreArchivedOnlyOnRequest(boolean keep) {
        project.write("openspec/changes/c/runs/1.md", "")
                .write(".plumb/config.yaml", keep ? "archive: {runs: true}" : "");

        Path archived =
                project.root().resolve(plumb("archive c").path("archive").asString());

        assertThat(archived.resolve("specs")).exists();
        assertThat(Files.exists(archived.resolve("runs"))).isEqualTo(keep);
    }

    @Test
    void aReadOnlyCommandRecoversFirst() {
        var update = new CapabilityUpdate("cart", List.of(), TRUTH, () -> "half");
        try (var transaction = Transaction.open(project.root(), Deadline.after(Duration.ZERO))) {
            Runnable kill = () -> {
                throw new InternalError();
            };
            assertThatThrownBy(() -> transaction.commit(List.of(update), kill, null))
                    .isInstanceOf(InternalError.class);
        }
        assertThat(project.read(TRUTH)).isEqualTo("half");

        assertThat(plumb("spec show cart").path("text").asString()).isEqualTo(HEAD + TOTAL);
    }

    @Test
    void twoDeltasForOneLinkedFileAreUndone() throws IOException {
        Files.createSymbolicLink(project.root().resolve("openspec/specs/basket"), Path.of("cart"));
        project.write("openspec/changes/c/specs/basket/spec.md", ADDED + requirement("Other", "A"));

        assertThat(plumb("archive c").findValuesAsString("code")).containsExactly("TRUTH_INVALID");
        assertThat(project.read(TRUTH)).isEqualTo(HEAD + TOTAL);
    }

    @Test
    void changesArchivedAtOnceAllArrive() {
        List<String> names = List.of("a", "b", "d", "e");
        names.forEach(name -> project.write(DELTA.replace("/c/", "/" + name + "/"), ADDED + requirement(name, "A")));

        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            names.forEach(name -> threads.execute(() -> plumb("archive " + name)));
        }

        assertThat(plumb("spec list").at("/specs/0/requirementCount").asInt()).isEqualTo(5);
    }

    @Test
    void theOpenSpecCliIsAskedWithItsTelemetryOff() {
        project.write("node_modules/.bin/openspec", """
                #!/bin/sh
                echo '{"items": [{"id": "cart", "type": "spec", "issues": [
                  {"level": "ERROR", "line": 3, "message": "telemetry '$OPENSPEC_TELEMETRY'"}]}]}'
                """);
        assertThat(project.root().resolve("node_modules/.bin/openspec").toFile().setExecutable(true))
                .isTrue();

        assertThat(plumb("validate cart --openspec").toString()).contains("\"ok\":false", "telemetry 0", TRUTH + ":3");
        assertThat(plumb("validate c --openspec").path("ok").asBoolean()).isTrue();
    }

    @Test
    void aPlanIsListedWithoutItsTextAndOneTaskIsShownWhole() {
        project.write("openspec/specs/plan.md", "# Plan\n## Task 1: Add\nSlowly.\n## Task 2: Ship\n");

        JsonNode listed = plumb("plan show plan.md");
        assertThat(listed.at("/tasks/1").toString())
                .contains("\"id\":\"2\",\"title\":\"Ship\"", "\"waitsFor\":[\"1\"]");
        assertThat(listed.toString()).doesNotContain("Slowly");
        assertThat(plumb("plan show plan.md --task 1").path("text").asString()).isEqualTo("## Task 1: Add\nSlowly.");
        assertThat(plumb("plan show plan.md --task 3").toString()).contains("PLAN_TASK_MISSING", "1, 2");
    }

    private JsonNode plumb(String line) {
        var output = new ByteArrayOutputStream();
        var console = new Console(
                InputStream.nullInputStream(),
                new PrintStream(output, false, UTF_8),
                new PrintStream(OutputStream.nullOutputStream(), false, UTF_8),
                false);
        var caller = new Caller(project.root().resolve("openspec/specs"), Map.of(), console, new Cancellation());
        table.execute(List.of((line + " --json").split(" ")), caller);
        return Json.parse(output.toString(UTF_8));
    }
}
