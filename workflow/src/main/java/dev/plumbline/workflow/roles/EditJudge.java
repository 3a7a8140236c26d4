package dev.plumbline.workflow.roles;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.workflow.store.Edit;
import dev.plumbline.workflow.store.Logs;
import dev.plumbline.workflow.store.Worktree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Sorts what an agent did in a worktree, and undoes what it may not do.
 *
 * @param start the commit that the agent began from
 * @param runFolder keeps the violations, because after a kill the undone edits are no longer there to be seen
 */
public record EditJudge(Worktree worktree, String start, Path runFolder) {
    private static final int MOST_VIOLATIONS_LISTED = 20;

    public record Judged(List<Edit> accepted, List<Diagnostic> violations) {}

    private record Kept(List<Diagnostic> violations) {}

    /**
     * Judges each edit by the rule.
     *
     * @param undone edits that are already gone; they are Plumbline's own if this run was judged before
     * @param litters whether new files are by-products of trying the app, to be dropped without blame
     */
    public Judged judge(List<Edit> undone, Function<Edit, Optional<Diagnostic>> rule, boolean litters) {
        Path kept = runFolder.resolve("violations.json");
        Set<Diagnostic> violations = new LinkedHashSet<>(Logs.read(kept, Kept.class)
                .map(Kept::violations)
                .orElseGet(() -> undone.stream()
                        .flatMap(edit -> rule.apply(edit).stream())
                        .toList()));
        List<Edit> accepted = new ArrayList<>();
        List<Edit> refused = new ArrayList<>();
        for (Edit edit : worktree.edits(start)) {
            Optional<Diagnostic> violation = rule.apply(edit);
            violation.filter(_ -> !litters || edit.before() != null).ifPresent(violations::add);
            (violation.isPresent() ? refused : accepted).add(edit);
        }
        List<Diagnostic> listed =
                violations.stream().limit(MOST_VIOLATIONS_LISTED).toList();
        Logs.write(kept, new Kept(listed));
        worktree.restore(start, refused);
        return new Judged(accepted, listed);
    }
}
