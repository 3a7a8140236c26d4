package dev.plumbline.workflow.run;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.plumbline.agents.AgentTask;
import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.Reply;
import dev.plumbline.core.config.Config;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an agent host does next.
 *
 * @param runs the agent runs that are due; several can go on at once
 * @param reasons why the change waits
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record NextStep(
        Kind kind,
        String change,
        String phase,
        Status status,
        List<Due> runs,
        @Nullable GateView gate,
        List<Diagnostic> reasons)
        implements Reply {

    public enum Kind {
        ROLE,
        GATE,
        WAIT,
        DELIVER,
        DONE
    }

    /**
     * One agent run.
     *
     * @param continues the earlier run whose subagent should go on, if it still can
     * @param report the command that hands in {@code resultFile}
     */
    public record Due(
            String runId,
            String role,
            AgentTask.Access access,
            Config.Tier tier,
            @Nullable String continues,
            String worktree,
            String promptFile,
            String packetFile,
            String resultFile,
            String report) {

        String text() {
            return "Run the " + role + " (" + Names.of(access) + " access, " + Names.of(tier) + " model"
                    + (continues == null ? "" : ", in the conversation of " + continues) + ") in " + worktree
                    + "\n  its prompt: " + promptFile + "\n  save its whole answer as: " + resultFile + "\n  then: "
                    + report;
        }
    }

    static NextStep of(
            Kind kind, ChangeState state, List<Due> runs, @Nullable GateView gate, List<Diagnostic> reasons) {
        return new NextStep(
                kind,
                state.change().id(),
                state.position().phase(),
                state.position().status(),
                runs,
                gate,
                reasons);
    }

    @Override
    public String text() {
        return Console.printable(
                switch (kind) {
                    case ROLE -> runs.stream().map(Due::text).collect(joining("\n"));
                    case GATE ->
                        requireNonNull(gate).question() + "\nAsk the user. " + gate.howToDecide()
                                + ", then 'plumb next'.";
                    case WAIT -> reasons.stream().map(Diagnostic::text).collect(joining("\n"));
                    case DELIVER -> "The change is verified and reviewed. Run 'plumb deliver --change " + change + "'.";
                    case DONE -> "The change " + change + " is delivered.";
                });
    }
}
