package dev.plumbline.workflow.plan;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.workflow.roles.Assignment;
import dev.plumbline.workflow.roles.EditJudge;
import dev.plumbline.workflow.roles.LogNote;
import dev.plumbline.workflow.roles.Ownership;
import dev.plumbline.workflow.roles.ResultBlock;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Worktree;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Judges an agent of the loop that only reads; {@code commit} is what its worktree must still hold. */
record Reader(Change change, Worktree worktree, String commit) {

    private record Claim(String status, TaskResult.@Nullable Blocker blocker, List<LogNote> log) {}

    <R extends Record> Outcome judge(
            Assignment.Answer answer,
            Class<R> shape,
            Function<R, Outcome> verdict,
            Function<List<Diagnostic>, Outcome> refusal) {
        List<Diagnostic> violations = new EditJudge(
                        worktree, commit, change.logs().run(answer.run()))
                .judge(List.of(), edit -> Ownership.ofReader(Step.REVIEWER, edit), false)
                .violations();
        if (!violations.isEmpty()) {
            return refusal.apply(violations);
        }
        if (answer.failure() != null) {
            return Outcome.interrupted(List.of(answer.failure()));
        }
        change.write(change.layout().answerOf(answer.run()), answer.text());
        try {
            Claim claim = ResultBlock.parse(answer.text(), Claim.class);
            claim.log().forEach(note -> note.addTo(change, "reviewer"));
            // A review that could not be done is not a clean one.
            return claim.status().equalsIgnoreCase("done")
                    ? verdict.apply(ResultBlock.parse(answer.text(), shape))
                    : refusal.apply(List.of(Diagnostic.error(
                            "ROLE_BLOCKED",
                            "The reviewer says: "
                                    + (claim.blocker() == null
                                            ? claim.status()
                                            : claim.blocker().message()),
                            "Answer with 'status: done', and report each fault as a finding.")));
        } catch (PlumbException e) {
            return refusal.apply(e.diagnostics());
        }
    }
}
