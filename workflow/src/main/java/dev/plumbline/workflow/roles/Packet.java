package dev.plumbline.workflow.roles;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.ScenarioId;
import dev.plumbline.workflow.knowledge.Knowledge;
import dev.plumbline.workflow.proof.AppSettings;
import dev.plumbline.workflow.proof.TestFiles;
import dev.plumbline.workflow.state.AgentRun;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Phase;
import dev.plumbline.workflow.state.Size;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Edit;
import dev.plumbline.workflow.store.Layout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one role is told: paths and facts, and only those that it needs.
 *
 * @param files by purpose; relative to the worktree unless absolute
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
record Packet(
        int version,
        String role,
        String phase,
        String change,
        String request,
        @Nullable String context,
        @Nullable Size size,
        String worktree,
        String changeFolder,
        Map<String, String> files,
        List<Knowledge.Doc> docs,
        List<Knowledge.Decision> standingDecisions,
        List<Knowledge.Page> wiki,
        List<String> decisions,
        List<String> conflicts,
        @Nullable String testCommand,
        @Nullable String appStart,
        @Nullable String appUrl,
        List<String> testGlobs,
        List<String> scenarios,
        List<String> testerFiles,
        List<Facts.TestEdit> testsToEdit,
        List<String> specChanges,
        List<Item> toCheck,
        List<Item> toRule,
        List<Diagnostic> feedback) {

    /** Files that exist only for this run are written to {@code folder}. */
    static Packet of(Change change, Phase phase, Path folder) {
        Step step = phase.step();
        Path root = change.worktree().folder();
        Config config = change.config();
        String request = requestOf(change);
        Knowledge.Briefing briefing = briefingOf(change, phase.roleName(), request);
        boolean runs = step == Step.TESTER || step == Step.IMPLEMENTER || step == Step.VERIFIER;
        boolean plans = step == Step.PLANNER || step == Step.PROPOSER;
        Optional<AppSettings> app =
                runs || plans ? AppSettings.of(change).map(AppSettings::onFreePort) : Optional.empty();
        return new Packet(
                1,
                phase.roleName(),
                phase.name(),
                change.id(),
                request,
                config.context(),
                step == Step.PLANNER && change.state().size() != Size.LARGE
                        ? change.state().change().size()
                        : change.state().size(),
                root.toString(),
                change.layout().folder(),
                files(change, phase, folder),
                briefing.docs(),
                briefing.decisions(),
                briefing.wiki(),
                change.state().decisions(),
                runs ? List.of() : change.facts().conflicts(),
                runs || plans ? config.testing().command() : null,
                app.map(AppSettings::start).orElse(null),
                app.map(AppSettings::url).orElse(null),
                step == Step.TESTER ? TestFiles.of(change).testGlobs() : List.of(),
                step == Step.TESTER
                        ? change.specPlanIn(root).scenariosToProve().stream()
                                .map(ScenarioId::toString)
                                .toList()
                        : List.of(),
                change.facts().testerFiles(),
                change.facts().plan().testsToEdit(),
                step == Step.REVIEWER ? change.specPlanIn(root).summary() : List.of(),
                step == Step.VERIFIER ? Item.toCheck(change) : List.of(),
                step == Step.REVIEWER ? Item.toRule(change) : List.of(),
                change.state().position().feedback());
    }

    static String requestOf(Change change) {
        return TextFiles.read(change.worktree().folder().resolve(change.layout().request()))
                .strip();
    }

    /** Until the implementer has worked, what the change will touch is not known. */
    private static Knowledge.Briefing briefingOf(Change change, String role, String request) {
        List<String> touched = change.facts().verified() == null
                ? List.of()
                : Edit.paths(change.changeset()).stream()
                        .filter(path -> !Layout.isWithin(path, change.layout().folder()))
                        .toList();
        return Knowledge.read(change.worktree().folder(), change.config().project())
                .forRole(role, request, touched);
    }

    private static Map<String, String> files(Change change, Phase phase, Path folder) {
        Layout layout = change.layout();
        Path root = change.worktree().folder();
        Map<String, String> files = new LinkedHashMap<>();
        files.put("specs", change.specsIn(root).truthPlace());
        files.put("proposal", layout.proposal());
        files.put("design", layout.design());
        files.put("tasks", layout.tasks());
        files.put("deltas", layout.deltas());
        files.put("coverage", layout.coverage());
        files.put("log", layout.log());
        for (Phase other : change.flow().phases()) {
            boolean needed = other.step() == Step.RESEARCHER
                    ? !change.flow().isBefore(change.flow().phaseOf(Step.TESTER), phase)
                    : other.step() == Step.VERIFIER
                            && phase.step() == Step.REVIEWER
                            && !change.facts().inspection().isEmpty();
            List<AgentRun> runs = change.state().history().runsOf(other.name());
            if (needed && !runs.isEmpty()) {
                files.put(other.name(), layout.answerOf(runs.getLast().id()));
            }
        }
        if (change.flow().isBefore(change.flow().phaseOf(Step.GREEN), phase)) {
            files.put("proof", layout.proof());
            files.put("ledger", layout.ledger());
            files.put(
                    "diff",
                    Diffs.write(change, change.base(), change.checkpoint(), folder.resolve("change.diff"))
                            .toString());
        }
        // Globs are no path; the planner's guide explains them.
        files.values().removeIf(path -> !path.contains("*") && !Files.exists(root.resolve(path)));
        return files;
    }
}
