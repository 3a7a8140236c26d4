package dev.plumbline.workflow;

import dev.plumbline.core.command.Command;
import dev.plumbline.workflow.ci.CheckProject;
import dev.plumbline.workflow.ci.InstallCi;
import dev.plumbline.workflow.commands.AbandonChange;
import dev.plumbline.workflow.commands.Approve;
import dev.plumbline.workflow.commands.ChangesetCommands;
import dev.plumbline.workflow.commands.DefinitionCommands;
import dev.plumbline.workflow.commands.Deliver;
import dev.plumbline.workflow.commands.FindUnwired;
import dev.plumbline.workflow.commands.ListChanges;
import dev.plumbline.workflow.commands.LogCommands;
import dev.plumbline.workflow.commands.NewChange;
import dev.plumbline.workflow.commands.Next;
import dev.plumbline.workflow.commands.PlanCommands;
import dev.plumbline.workflow.commands.PollGates;
import dev.plumbline.workflow.commands.RateChange;
import dev.plumbline.workflow.commands.Reject;
import dev.plumbline.workflow.commands.ReopenChange;
import dev.plumbline.workflow.commands.Report;
import dev.plumbline.workflow.commands.ResumeChange;
import dev.plumbline.workflow.commands.Run;
import dev.plumbline.workflow.commands.ShowChange;
import dev.plumbline.workflow.commands.ShowStatus;
import dev.plumbline.workflow.commands.Stop;
import dev.plumbline.workflow.commands.Watch;
import dev.plumbline.workflow.doctor.Doctor;
import dev.plumbline.workflow.hosts.HostCommands;
import dev.plumbline.workflow.knowledge.KnowledgeCommands;
import dev.plumbline.workflow.metrics.ShowMetrics;
import dev.plumbline.workflow.setup.Init;
import java.util.ArrayList;
import java.util.List;

/** The workflow's commands. */
public final class WorkflowCommands {
    private WorkflowCommands() {}

    public static List<Command<?>> all() {
        List<Command<?>> all = new ArrayList<>(List.of(
                Command.of(Init.class, Init::run),
                Command.of(Run.class, Run::run),
                Command.of(ShowStatus.class, ShowStatus::run),
                Command.of(Watch.class, Watch::run),
                Command.of(Stop.class, Stop::run),
                Command.of(Approve.class, Approve::run),
                Command.of(Reject.class, Reject::run),
                Command.of(NewChange.class, NewChange::run),
                Command.of(ListChanges.class, ListChanges::run),
                Command.of(ShowChange.class, ShowChange::run),
                Command.of(ResumeChange.class, ResumeChange::run),
                Command.of(ReopenChange.class, ReopenChange::run),
                Command.of(PollGates.class, PollGates::run),
                Command.of(RateChange.class, RateChange::run),
                Command.of(AbandonChange.class, AbandonChange::run),
                Command.of(Next.class, Next::run).withShortcut(Next::prepared),
                Command.of(Report.class, Report::run),
                Command.of(Deliver.class, Deliver::run),
                Command.of(ShowMetrics.class, ShowMetrics::run),
                Command.of(FindUnwired.class, FindUnwired::run)));
        all.addAll(PlanCommands.all());
        all.addAll(ChangesetCommands.all());
        all.addAll(LogCommands.all());
        all.addAll(DefinitionCommands.all());
        all.addAll(KnowledgeCommands.all());
        all.addAll(Doctor.commands());
        all.addAll(HostCommands.all());
        all.add(Command.of(CheckProject.class, CheckProject::run));
        all.add(Command.of(InstallCi.class, InstallCi::run));
        return all;
    }
}
