package dev.plumbline.workflow.roles;

import dev.plumbline.agents.AgentOutcome;
import dev.plumbline.agents.AgentTask;
import dev.plumbline.agents.Runner;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.History;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Edit;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** One agent run: the packet out, then its edits and its answer judged. */
public record RoleRun(Change change, Step role, Runner runner, Consumer<String> activity) {

    private static final int MOST_VIOLATIONS_LISTED = 20;

    public Outcome perform() {
        Optional<Diagnostic> setupFailure = change.setUpWorktree();
        if (setupFailure.isPresent()) {
            return Outcome.interrupted(List.of(setupFailure.get()));
        }
        int number = change.state().history().runs().size() + 1;
        Path folder = change.logs().resolve(number + "-" + Names.of(role));
        String started = Changes.now();
        Deadline deadline = change.worktree().caller().deadline(Duration.ofMillis((long)
                (change.config().runner().timeoutMinutes() * 60_000)));
        AgentOutcome outcome;
        try {
            outcome = runner.run(task(folder), deadline);
        } finally {
            // Before its edits are judged, so that nothing it left running can add to them.
            change.worktree().endPrograms();
        }
        var run = new History.AgentRun(
                role,
                runner.name(),
                started,
                deadline.elapsed().toMillis(),
                outcome.receipt().usage().costUsd());
        String answer = change.redactor().mask(outcome.answer());
        AtomicFiles.write(folder.resolve("answer.md"), answer);
        AtomicFiles.write(folder.resolve("output.log"), change.redactor().mask(outcome.log()));

        // Also after a crash: no edit may stay in the worktree unjudged.
        List<Diagnostic> violations = new ArrayList<>();
        List<Edit> accepted = judgeEdits(violations);
        if (role == Step.REVIEWER && !answer.isBlank()) {
            change.write(change.layout().evidence() + "/review-" + number + ".md", answer);
        }
        Outcome verdict;
        if (!violations.isEmpty()) {
            verdict = Outcome.failed(
                    role, violations.stream().limit(MOST_VIOLATIONS_LISTED).toList());
        } else if (outcome.failure() != null) {
            verdict = Outcome.interrupted(List.of(outcome.failure().diagnostic().at(folder.toString())));
        } else {
            verdict = judgeAnswer(answer, accepted);
        }
        return (role == Step.TESTER ? verdict.learning(change.facts().withTesterFiles(Edit.paths(accepted))) : verdict)
                .after(new Event.AgentRan(run));
    }

    private AgentTask task(Path folder) {
        Packet packet = Packet.of(change, role, folder);
        Path packetFile = folder.resolve("packet.json");
        AtomicFiles.write(packetFile, Json.pretty(packet));
        Path root = change.worktree().folder();
        Caller caller = change.worktree()
                .caller()
                .with(Map.of(
                        Caller.ROLE_VARIABLE,
                        Names.of(role),
                        "PLUMB_CHANGE_DIR",
                        root.resolve(change.layout().folder()).toString(),
                        "PLUMB_PACKET",
                        packetFile.toString()));
        return new AgentTask(
                caller,
                packet.prompt(change.specsIn(root)),
                folder,
                role.writes() ? AgentTask.Access.WRITE : AgentTask.Access.READ,
                Config.Tier.MEDIUM,
                null,
                null,
                activity::accept);
    }

    /** Undoes the edits that the role may not make, and accepts the rest. */
    private List<Edit> judgeEdits(List<Diagnostic> violations) {
        var ownership = new Ownership(change);
        List<Edit> accepted = new ArrayList<>();
        List<Edit> refused = new ArrayList<>();
        for (Edit edit : change.pendingEdits()) {
            Optional<Diagnostic> violation = ownership.judge(role, edit);
            violation.ifPresent(violations::add);
            (violation.isPresent() ? refused : accepted).add(edit);
        }
        change.undo(refused);
        change.accept(accepted);
        return accepted;
    }

    private Outcome judgeAnswer(String answer, List<Edit> edits) {
        try {
            RoleResult result = RoleResult.parse(answer);
            RoleResult.Blocker blocker = result.blocker();
            if (result.status() == RoleResult.Claim.BLOCKED && blocker != null) {
                return blocker.category()
                        .route(List.of(new Diagnostic(
                                Diagnostic.Severity.ERROR,
                                "ROLE_BLOCKED",
                                "The " + Names.of(role) + " says: " + blocker.message(),
                                null,
                                null)));
            }
            return switch (role) {
                case PLANNER -> new PlanVerdict(change, result).decide();
                case REVIEWER -> new ReviewVerdict(change, result).decide();
                default ->
                    Outcome.passed("edited " + Names.count(edits.size(), "file") + ", says: "
                            + Changes.headline(answer.replaceFirst("^\\s*```[\\s\\S]*", "done")));
            };
        } catch (PlumbException e) {
            if (e.has(Deadline.CANCELLED)) {
                throw e;
            }
            return Outcome.failed(role, e.diagnostics());
        }
    }
}
