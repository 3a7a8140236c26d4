package dev.plumbline.workflow.plan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.plumbline.agents.AgentTask;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.plan.PlanFile;
import dev.plumbline.specs.plan.PlanTask;
import dev.plumbline.workflow.knowledge.Knowledge;
import dev.plumbline.workflow.proof.AppSettings;
import dev.plumbline.workflow.proof.StepTests;
import dev.plumbline.workflow.roles.Assignment;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.plan.Execution;
import dev.plumbline.workflow.state.plan.Finding;
import dev.plumbline.workflow.state.plan.Notes;
import dev.plumbline.workflow.state.plan.TaskState;
import dev.plumbline.workflow.store.Change;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an agent of the loop is told about its task: never the conversation so far, and the whole plan only if it needs that.
 *
 * @param round of fixing; null on the first attempt and the first review
 * @param tests what Plumbline saw when it ran them
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
record TaskPacket(
        int version,
        String role,
        String change,
        String task,
        String title,
        @Nullable Integer round,
        @Nullable String context,
        String worktree,
        Map<String, String> files,
        List<Knowledge.Doc> docs,
        List<Knowledge.Decision> standingDecisions,
        List<Knowledge.Page> wiki,
        List<String> decisions,
        List<String> stepsForAPerson,
        @Nullable String testCommand,
        @Nullable String appStart,
        @Nullable String appUrl,
        List<String> testerFiles,
        List<Facts.TestEdit> testsToEdit,
        List<String> tests,
        List<Listed> openFindings,
        List<Listed> setAside,
        List<Diagnostic> feedback) {

    record Listed(String finding, Finding.Severity severity, String text) {
        static Listed of(Finding finding) {
            return new Listed(finding.marker(), finding.severity(), (finding.text() + " " + finding.detail()).strip());
        }
    }

    static TaskPacket of(TaskContext context, Assignment assignment, Path folder) {
        Change change = context.change();
        TaskState task = context.task();
        Execution execution = context.execution();
        boolean writes = assignment.access() == AgentTask.Access.WRITE;
        Knowledge.Briefing briefing = Knowledge.read(
                        assignment.worktree().folder(), change.config().project())
                .forRole(
                        assignment.role(),
                        task.planned().title(),
                        context.planTask().map(PlanTask::files).orElse(List.of()));
        Stream<String> rulings = execution.notes().rulings().stream()
                .filter(ruling -> task.isFinal()
                        || ruling.task().isEmpty()
                        || ruling.task().equals(task.id())
                        || execution.tasks().stream()
                                .noneMatch(other -> other.id().equals(ruling.task())))
                .map(Notes.Ruling::describe);
        Stream<String> remarks = execution.notes().remarks().stream().map(remark -> "A person said: " + remark);
        Optional<AppSettings> app = writes ? AppSettings.of(change).map(AppSettings::onFreePort) : Optional.empty();
        return new TaskPacket(
                1,
                assignment.role(),
                change.id(),
                task.id(),
                task.planned().title(),
                task.effort().round() == 0 ? null : task.effort().round(),
                change.config().context(),
                assignment.worktree().folder().toString(),
                files(context, writes, folder),
                briefing.docs(),
                briefing.decisions(),
                briefing.wiki(),
                Stream.of(change.state().decisions().stream(), rulings, remarks)
                        .flatMap(Function.identity())
                        .toList(),
                context.planTask().map(PlanTask::humanSteps).orElse(List.of()),
                writes ? change.config().testing().command() : null,
                app.map(AppSettings::start).orElse(null),
                app.map(AppSettings::url).orElse(null),
                change.facts().testerFiles(),
                change.facts().plan().testsToEdit(),
                writes
                        ? List.of()
                        : new StepTests(change, context.lane().clean())
                                .facts(context.start(), task.work().tip()),
                execution.openFindings(task.id()).stream().map(Listed::of).toList(),
                execution.findings().stream()
                        .filter(finding -> task.isFinal()
                                && !writes
                                && !finding.isOpen()
                                && finding.state() != Finding.State.FIXED)
                        .map(Listed::of)
                        .toList(),
                task.feedback());
    }

    private static Map<String, String> files(TaskContext context, boolean writes, Path folder) {
        Change change = context.change();
        TaskState task = context.task();
        var source = new PlanSource(change);
        var files = new PacketFiles(folder)
                .add(
                        "brief",
                        context.planTask()
                                .map(its -> brief(source.parse(), its, writes))
                                .orElseGet(source::text));
        files.add("spec", source.spec());
        files.add("report", reportOf(change, task));
        if (writes && task.effort().wide()) {
            files.add("plan", source.text());
            files.add(
                    "earlier-reports",
                    context.execution().tasks().stream()
                            .filter(TaskState::isDone)
                            .map(done -> reportOf(change, done))
                            .collect(joining("\n")));
        }
        if (!writes) {
            TaskState.Commits commits = task.work();
            boolean ofFix = commits.reviewed() != null && task.stage() == TaskState.Stage.REVIEW;
            files.addDiff(change, ofFix ? requireNonNull(commits.reviewed()) : context.start(), commits.tip());
        }
        return files.paths();
    }

    private static String brief(PlanFile plan, PlanTask task, boolean writes) {
        String interfaces = plan.tasks().stream()
                .filter(earlier -> task.waitsFor().contains(earlier.id())
                        && !earlier.interfaces().isBlank())
                .map(earlier ->
                        "Task " + earlier.id() + ":\n" + earlier.interfaces().strip() + "\n")
                .collect(joining("\n"));
        return Stream.of(
                        "# " + plan.title(),
                        plan.goal(),
                        titled("Constraints on every task", plan.constraints()),
                        titled("Review focus", writes ? "" : plan.reviewFocus()),
                        titled("Interfaces of earlier tasks", interfaces),
                        titled("The task", (task.group() + "\n\n" + task.text()).strip()))
                .filter(part -> !part.isBlank())
                .map(String::strip)
                .collect(joining("\n\n", "", "\n"));
    }

    private static String titled(String heading, String text) {
        return text.isBlank() ? "" : "## " + heading + "\n\n" + text;
    }

    private static String reportOf(Change change, TaskState task) {
        return Optional.ofNullable(task.report())
                .map(report ->
                        change.worktree().folder().resolve(change.layout().answerOf(report.run())))
                .filter(Files::exists)
                .map(TextFiles::read)
                .orElse("");
    }
}
