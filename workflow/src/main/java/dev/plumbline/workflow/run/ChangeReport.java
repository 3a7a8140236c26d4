package dev.plumbline.workflow.run;

import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.Reply;
import dev.plumbline.workflow.proof.ProofReport;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Size;
import dev.plumbline.workflow.state.Status;
import dev.plumbline.workflow.store.Branch;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Logs;
import dev.plumbline.workflow.store.Presence;
import dev.plumbline.workflow.store.Project;
import dev.plumbline.workflow.store.Saved;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a change stands.
 *
 * @param folder the change's folder on its branch; in the archive once delivered
 * @param worktree null once the change has ended
 * @param running whether a headless run is at work on it
 * @param waitsFor the codes of what stopped it
 * @param caught the codes of the checks that sent work back
 */
public record ChangeReport(
        String id,
        String title,
        Status status,
        String phase,
        Size size,
        boolean running,
        List<String> waitsFor,
        String branch,
        String commit,
        String folder,
        @Nullable String worktree,
        int agentRuns,
        @Nullable Double costUsd,
        List<String> caught,
        List<String> proof,
        List<String> screenshots,
        @Nullable String ledger,
        @Nullable String pullRequest)
        implements Reply {

    /** As the holder of the change leaves it. */
    public static ChangeReport idle(Change change) {
        return of(change.project(), change.saved(), false, List.of());
    }

    public static ChangeReport of(Project project, Saved saved) {
        if (saved.hasEnded()) {
            return of(project, saved, false, List.of());
        }
        var presence = new Presence(Logs.of(project, saved.id()));
        return of(project, saved, presence.isRunning(), presence.endingAt(saved.commit()));
    }

    private static ChangeReport of(Project project, Saved saved, boolean running, List<Diagnostic> ending) {
        ChangeState state = saved.state();
        String id = state.change().id();
        Facts.Verified verified = state.facts().verified();
        return new ChangeReport(
                id,
                state.change().title(),
                state.position().status(),
                state.position().phase(),
                state.size(),
                running,
                saved.unpublished()
                        ? List.of("DELIVERY_INCOMPLETE")
                        : ending.stream().map(Diagnostic::code).distinct().toList(),
                Branch.nameOf(id),
                saved.commit(),
                saved.layout().folder(),
                state.position().status().hasEnded()
                        ? null
                        : new Changes(project).worktreeOf(id).toString(),
                state.history().attempts(),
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
                                .toList(),
                state.execution().tasks().isEmpty() ? null : saved.layout().ledger(),
                null);
    }

    ChangeReport withPullRequest(String url) {
        return new ChangeReport(
                id,
                title,
                status,
                phase,
                size,
                running,
                List.of(),
                branch,
                commit,
                folder,
                worktree,
                agentRuns,
                costUsd,
                caught,
                proof,
                screenshots,
                ledger,
                url);
    }

    public String headline() {
        return id + ": " + (running ? "running" : Names.of(status)) + (status.hasEnded() ? "" : " at " + phase)
                + (waitsFor.isEmpty() ? "" : " (" + String.join(", ", waitsFor) + ")") + ", "
                + Names.count(agentRuns, "agent run") + (costUsd == null ? "" : ", " + Names.dollars(costUsd));
    }

    @Override
    public String text() {
        var text = new StringBuilder(headline()).append('\n');
        rows(text, "branch", List.of(branch + " at " + commit.substring(0, 7)));
        rows(text, "worktree", worktree == null ? List.of() : List.of(worktree));
        rows(text, "caught", caught.isEmpty() ? List.of() : List.of(String.join(", ", caught)));
        rows(text, "proof", proof);
        rows(text, "screenshot", screenshots);
        rows(text, "ledger", ledger == null ? List.of() : List.of("plumb plan ledger --change " + id));
        rows(text, "pull", pullRequest == null ? List.of() : List.of(pullRequest));
        if (status == Status.DELIVERED && pullRequest == null && waitsFor.isEmpty()) {
            rows(text, "next", List.of("read it with 'git log -p .." + branch + "', then 'git merge " + branch + "'"));
        }
        return Console.printable(text.toString());
    }

    public static void rows(StringBuilder text, String label, List<String> values) {
        values.forEach(value -> text.append("  %-10s  %s\n".formatted(label, value)));
    }
}
