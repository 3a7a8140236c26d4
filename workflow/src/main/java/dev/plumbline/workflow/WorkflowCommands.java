package dev.plumbline.workflow;

import dev.plumbline.core.command.Command;
import dev.plumbline.workflow.commands.AbandonChange;
import dev.plumbline.workflow.commands.Approve;
import dev.plumbline.workflow.commands.NewChange;
import dev.plumbline.workflow.commands.Reject;
import dev.plumbline.workflow.commands.ResumeChange;
import dev.plumbline.workflow.commands.Run;
import dev.plumbline.workflow.commands.ShowStatus;
import dev.plumbline.workflow.setup.Init;
import java.util.List;

/** The workflow's commands. */
public final class WorkflowCommands {
    private WorkflowCommands() {}

    public static List<Command<?>> all() {
        return List.of(
                Command.of(Init.class, Init::run),
                Command.of(Run.class, Run::run),
                Command.of(ShowStatus.class, ShowStatus::run),
                Command.of(Approve.class, Approve::run),
                Command.of(Reject.class, Reject::run),
                Command.of(NewChange.class, NewChange::run),
                Command.of(ResumeChange.class, ResumeChange::run),
                Command.of(AbandonChange.class, AbandonChange::run));
    }
}
