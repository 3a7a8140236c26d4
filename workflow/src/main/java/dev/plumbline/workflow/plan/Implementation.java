package dev.plumbline.workflow.plan;

import static java.util.stream.Collectors.joining;

import dev.plumbline.agents.AgentTask;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Markup;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.specs.plan.PlanTask;
import dev.plumbline.workflow.roles.Assignment;
import dev.plumbline.workflow.roles.EditJudge;
import dev.plumbline.workflow.roles.Ownership;
import dev.plumbline.workflow.roles.Prompts;
import dev.plumbline.workflow.roles.ResultBlock;
import dev.plumbline.workflow.roles.Tiers;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.state.plan.Finding;
import dev.plumbline.workflow.state.plan.PlanEvent;
import dev.plumbline.workflow.state.plan.TaskState;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Worktree;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** An implementer's run on one task: its first, or a round of fixing. */
record Implementation(TaskContext context) implements Assignment {

    /** One job is one conversation. */
    @Override
    public String job() {
        TaskState.Effort effort = context.task().effort();
        return context.job(
                effort.needsFreshMind() ? "fix" + effort.round() : effort.lifted() ? "takeover" : "implement");
    }

    @Override
    public String role() {
        return "implementer";
    }

    @Override
    public AgentTask.Access access() {
        return AgentTask.Access.WRITE;
    }

    @Override
    public Config.Tier tier() {
        boolean copying = context.planTask().map(PlanTask::suppliesCode).orElse(false);
        Config.Tier tier = context.tierOf(
                role(),
                copying
                        ? Config.Tier.SIMPLE
                        : Tiers.of(context.change().facts().plan().complexity()));
        TaskState.Effort effort = context.task().effort();
        Config.Tier lifted = effort.lifted() ? Tiers.above(tier) : tier;
        return effort.needsFreshMind() ? Tiers.above(lifted) : lifted;
    }

    @Override
    public Worktree worktree() {
        return context.lane().worktree();
    }

    @Override
    public Optional<Outcome> prepare() {
        return context.prepareLane();
    }

    @Override
    public Brief brief(Path folder) {
        return new Brief(
                new Prompts(context.change()).of("roles/task-implementer.md"), TaskPacket.of(context, this, folder));
    }

    @Override
    public Outcome judge(Answer answer) {
        Change change = context.change();
        TaskState task = context.task();
        EditJudge.Judged edits = judgeEdits(answer.run());
        if (!edits.violations().isEmpty()) {
            return context.refused(edits.violations());
        }
        if (answer.failure() != null) {
            return Outcome.interrupted(List.of(answer.failure()));
        }
        try {
            TaskResult result = ResultBlock.parse(answer.text(), TaskResult.class);
            result.log().forEach(note -> note.addTo(change, role()));
            TaskState.Report report = result.report(answer.run(), answer.text(), !new PlanSource(change).isAlone());
            change.write(change.layout().answerOf(answer.run()), report.status().name() + "\n\n" + answer.text());
            String tip =
                    context.lane().commit(task.work().base(), task.work().tip(), edits.accepted(), subject(result));
            return Outcome.executed(
                    report.status().name()
                            + (tip.equals(task.work().tip()) ? ", no change" : ", commit " + tip.substring(0, 7)),
                    new PlanEvent.Reported(task.id(), report, tip));
        } catch (PlumbException e) {
            if (e.has(Deadline.CANCELLED)) {
                throw e;
            }
            return context.refused(e.diagnostics());
        }
    }

    /** A user's own plan may edit any test that it names. Ticks are Plumbline's to make, so an agent's are dropped. */
    private EditJudge.Judged judgeEdits(String run) {
        Change change = context.change();
        var source = new PlanSource(change);
        String base = context.task().work().base();
        worktree()
                .restore(
                        base,
                        worktree().edits(base).stream()
                                .filter(edit -> edit.path().equals(source.name()))
                                .toList());
        String named = source.isAlone() ? context.planTask().map(PlanTask::text).orElseGet(source::text) : "";
        var ownership = new Ownership(change);
        return new EditJudge(worktree(), base, change.logs().run(run))
                .judge(
                        List.of(),
                        edit -> named.contains(edit.path()) && !ownership.isOffLimits(edit.path())
                                ? Optional.empty()
                                : ownership.judge(Step.IMPLEMENTER, edit),
                        false);
    }

    private String subject(TaskResult result) {
        TaskState task = context.task();
        String markers = context.execution().openFindings(task.id()).stream()
                .map(Finding::marker)
                .collect(joining(", "));
        String ours = markers.isEmpty() ? task.name() + ": " + task.planned().title() : "Fix " + markers;
        return Markup.inert(
                Changes.headline(result.commit() == null || result.commit().isBlank() ? ours : result.commit()));
    }
}
