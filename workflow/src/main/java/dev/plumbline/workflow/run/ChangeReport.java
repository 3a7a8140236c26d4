package dev.plumbline.workflow.run;

import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.Reply;
import dev.plumbline.workflow.proof.ProofReport;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Status;
import dev.plumbline.workflow.store.Branch;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Where a change stands.
 *
 * @param folder the change's folder on its branch; in the archive once delivered
 * @param worktree null once the change has ended
 * @param caught the codes of the checks that sent work back
 */
public record ChangeReport(
        String id,
        String title,
        Status status,
        String phase,
        String branch,
        String commit,
        String folder,
        @Nullable String worktree,
        int agentRuns,
        @Nullable Double costUsd,
        List<String> caught,
        List<String> proof,
        List<String> screenshots)
        implements Reply {

    public static ChangeReport of(Change change) {
        var changes = new Changes(change.project());
        return of(changes, changes.load(change.id()));
    }

    public static ChangeReport of(Changes changes, Branch.Saved saved) {
        ChangeState state = saved.state();
        String id = state.change().id();
        Facts.Verified verified = state.facts().verified();
        return new ChangeReport(
                id,
                state.change().title(),
                state.position().status(),
                state.position().phase(),
                Branch.nameOf(id),
                saved.commit(),
                saved.layout().folder(),
                state.position().status().hasEnded()
                        ? null
                        : changes.worktreeOf(id).toString(),
                state.history().runs().size(),
                state.history().costUsd().orElse(null),
                state.history().caught().stream()
                        .map(Diagnostic::code)
                        .distinct()
                        .toList(),
                verified == null ? List.of() : ProofReport.lines(state.facts()),
                verified == null
                        ? List.of()
                        : verified.pages().stream()
                                .map(page -> saved.layout().evidence() + "/" + page.screenshot())
                                .toList());
    }

    static String dollars(double usd) {
        return String.format(Locale.ROOT, "$%.2f", usd);
    }

    public String headline() {
        return id + ": " + Names.of(status) + (status.hasEnded() ? "" : " at " + phase) + ", "
                + Names.count(agentRuns, "agent run") + (costUsd == null ? "" : ", " + dollars(costUsd));
    }

    @Override
    public String text() {
        var text = new StringBuilder(headline()).append('\n');
        rows(text, "branch", List.of(branch + " at " + commit.substring(0, 7)));
        rows(text, "worktree", worktree == null ? List.of() : List.of(worktree));
        rows(text, "caught", caught.isEmpty() ? List.of() : List.of(String.join(", ", caught)));
        rows(text, "proof", proof);
        rows(text, "screenshot", screenshots);
        if (status == Status.DELIVERED) {
            rows(text, "next", List.of("read it with 'git show " + branch + "', then 'git merge " + branch + "'"));
        }
        return Console.printable(text.toString());
    }

    private static void rows(StringBuilder text, String label, List<String> values) {
        values.forEach(value -> text.append("  %-10s  %s\n".formatted(label, value)));
    }
}
