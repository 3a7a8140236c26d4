package dev.plumbline.workflow.roles;

import dev.plumbline.agents.AgentTask;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.workflow.delivery.Drift;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Phase;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Edit;
import dev.plumbline.workflow.store.Worktree;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A phase's role at work in the change's worktree. */
public record RoleRun(Change change, Phase phase) implements Assignment {

    @Override
    public String job() {
        return phase.name();
    }

    @Override
    public String role() {
        return phase.roleName();
    }

    @Override
    public AgentTask.Access access() {
        return phase.access();
    }

    @Override
    public Config.Tier tier() {
        return Tiers.of(phase, change.facts().plan().complexity(), change.config());
    }

    @Override
    public Worktree worktree() {
        return change.worktree();
    }

    @Override
    public Optional<Outcome> prepare() {
        return worktree()
                .setUp(change.checkpoint())
                .map(failure -> Outcome.interrupted(List.of(failure)))
                .or(() -> phase.step() == Step.VERIFIER || phase.step() == Step.REVIEWER
                        ? Drift.check(change, false)
                        : Optional.empty());
    }

    @Override
    public Brief brief(Path folder) {
        return new Brief(new Prompts(change).of(phase.promptFile()), Packet.of(change, phase, folder));
    }

    @Override
    public Outcome judge(Answer answer) {
        Step step = phase.step();
        // Also after a crash: no edit may stay in the worktree unjudged.
        var ownership = new Ownership(change);
        EditJudge.Judged edits = new EditJudge(
                        worktree(), change.checkpoint(), change.logs().run(answer.run()))
                .judge(change.undoneOnOpening(), edit -> ownership.judge(step, edit), step == Step.VERIFIER);
        change.accept(edits.accepted());
        if (!step.writes() && !answer.text().isBlank()) {
            change.write(change.layout().answerOf(answer.run()), answer.text());
        }
        Outcome verdict;
        if (!edits.violations().isEmpty()) {
            verdict = Outcome.failed(step, edits.violations());
        } else if (answer.failure() != null) {
            verdict = Outcome.interrupted(List.of(answer.failure()));
        } else {
            verdict = judgeText(answer.text(), edits.accepted());
        }
        return step == Step.TESTER
                ? verdict.learning(change.facts().withTesterFiles(Edit.paths(edits.accepted())))
                : verdict;
    }

    private Outcome judgeText(String answer, List<Edit> edits) {
        try {
            RoleResult result = ResultBlock.parse(answer, RoleResult.class);
            result.log().forEach(note -> note.addTo(change, role()));
            RoleResult.Blocker blocker = result.blocker();
            if (result.status() == RoleResult.Claim.BLOCKED && blocker != null) {
                return blocker.category()
                        .route(List.of(new Diagnostic(
                                Diagnostic.Severity.ERROR,
                                "ROLE_BLOCKED",
                                "The " + role() + " says: " + blocker.message(),
                                null,
                                null)));
            }
            return switch (phase.step()) {
                case RESEARCHER -> new ResearchVerdict(change, result).decide();
                case PROPOSER, PLANNER -> new PlanVerdict(change, phase.step(), result).decide();
                case CRITIC ->
                    new Objections(
                                    result,
                                    Category.of(change.flow().authorUpTo(phase).step()))
                            .outcome()
                            .orElse(Outcome.passed("no blocking finding"));
                case VERIFIER -> new VerifyVerdict(change, result).decide();
                case REVIEWER -> new ReviewVerdict(change, result).decide();
                default ->
                    Outcome.passed(
                            "edited " + Names.count(edits.size(), "file") + ", says: " + ResultBlock.gist(answer));
            };
        } catch (PlumbException e) {
            if (e.has(Deadline.CANCELLED)) {
                throw e;
            }
            return Outcome.failed(phase.step(), e.diagnostics());
        }
    }
}
