package dev.plumbline.workflow.plan;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.plumbline.agents.AgentTask;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.config.Config;
import dev.plumbline.workflow.roles.Assignment;
import dev.plumbline.workflow.roles.Prompts;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.state.plan.Notes;
import dev.plumbline.workflow.state.plan.PlanEvent;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Worktree;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The one look, before the first task, for places where the plan and the spec disagree. */
record Survey(Change change) implements Assignment {

    private record Result(List<Notes.Ruling> conflicts) {}

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    private record Packet(
            int version,
            String role,
            String change,
            String worktree,
            Map<String, String> files,
            List<Diagnostic> feedback) {}

    @Override
    public String job() {
        return "survey";
    }

    @Override
    public String role() {
        return "surveyor";
    }

    @Override
    public AgentTask.Access access() {
        return AgentTask.Access.READ;
    }

    @Override
    public Config.Tier tier() {
        return change.config().runner().roleProfiles().getOrDefault(role(), Config.Tier.COMPLEX);
    }

    @Override
    public Worktree worktree() {
        return change.worktree();
    }

    @Override
    public Optional<Outcome> prepare() {
        return Optional.empty();
    }

    @Override
    public Brief brief(Path folder) {
        var source = new PlanSource(change);
        var files = new PacketFiles(folder).add("plan", source.text()).add("spec", source.spec());
        return new Brief(
                new Prompts(change).of("roles/surveyor.md"),
                new Packet(
                        1,
                        role(),
                        change.id(),
                        worktree().folder().toString(),
                        files.paths(),
                        change.state().position().feedback()));
    }

    @Override
    public Outcome judge(Answer answer) {
        return new Reader(change, worktree(), change.checkpoint())
                .judge(
                        answer,
                        Result.class,
                        result -> Outcome.executed(
                                Names.count(result.conflicts().size(), "conflict"),
                                new PlanEvent.Surveyed(result.conflicts())),
                        problems -> Outcome.failed(Step.TASKS, problems));
    }
}
