package dev.plumbline.workflow.roles;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.ScenarioId;
import dev.plumbline.specs.SpecStore;
import dev.plumbline.workflow.proof.TestFiles;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Size;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Layout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What one role is told: paths and facts, and only those that it needs.
 *
 * @param files by purpose; relative to the worktree unless absolute
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
record Packet(
        int version,
        Step role,
        String change,
        String request,
        @Nullable Size size,
        String changeFolder,
        Map<String, String> files,
        @Nullable String testCommand,
        @Nullable String appStart,
        List<String> testGlobs,
        List<String> scenarios,
        List<String> testerFiles,
        List<Facts.TestEdit> testsToEdit,
        List<String> specChanges,
        List<ReviewItem> toRule,
        List<Diagnostic> feedback) {

    /** Files that exist only for this run are written to {@code folder}. */
    static Packet of(Change change, Step role, Path folder) {
        Layout layout = change.layout();
        Path root = change.worktree().folder();
        SpecStore specs = change.specsIn(root);
        Map<String, String> files = new LinkedHashMap<>();
        files.put("specs", specs.truthPlace());
        files.put("proposal", layout.proposal());
        files.put("design", layout.design());
        files.put("tasks", layout.tasks());
        files.put("deltas", layout.deltas());
        files.put("coverage", layout.coverage());
        if (role == Step.REVIEWER) {
            files.put("proof", layout.proof());
            files.put("diff", writeDiff(change, folder).toString());
        }
        // Globs are no path; the planner's guide explains them.
        files.values().removeIf(path -> !path.contains("*") && !Files.exists(root.resolve(path)));
        return new Packet(
                1,
                role,
                change.id(),
                TextFiles.read(root.resolve(layout.request())).strip(),
                role == Step.PLANNER
                        ? change.state().change().size()
                        : change.state().size(),
                layout.folder(),
                files,
                role.writes() ? change.config().testing().command() : null,
                role.writes() ? change.config().app().start() : null,
                role == Step.TESTER ? TestFiles.of(change).testGlobs() : List.of(),
                role == Step.TESTER
                        ? change.specPlanIn(root).scenariosToProve().stream()
                                .map(ScenarioId::toString)
                                .toList()
                        : List.of(),
                change.facts().testerFiles(),
                change.facts().plan().testsToEdit(),
                role == Step.REVIEWER ? change.specPlanIn(root).summary() : List.of(),
                role == Step.REVIEWER ? ReviewItem.all(change.facts()) : List.of(),
                change.state().position().feedback());
    }

    /** The packet goes in as YAML, so that the user's and other agents' text stays quoted data. */
    String prompt(SpecStore specs) {
        return TextFiles.resource(Packet.class, Names.of(role) + ".md")
                        .replace("{{deltaGuide}}", specs.deltaGuide().strip())
                + "\n# Every role\n\n" + TextFiles.resource(Packet.class, "common.md")
                + "\n# Packet\n\n" + Yaml.write(this);
    }

    private static Path writeDiff(Change change, Path folder) {
        Path file = folder.resolve("change.diff");
        AtomicFiles.write(
                file,
                change.project()
                        .git()
                        .feed(
                                "",
                                List.of(
                                        "diff-tree",
                                        "-p",
                                        "--stat",
                                        "-M",
                                        "-U8",
                                        change.base(),
                                        change.checkpoint(),
                                        "--",
                                        ":(exclude,literal)" + change.layout().folder())));
        return file;
    }
}
