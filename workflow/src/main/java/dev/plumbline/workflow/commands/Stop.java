package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Default;
import dev.plumbline.workflow.run.Background;
import dev.plumbline.workflow.run.People;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Project;
import java.time.Duration;

@Verb(
        name = "stop",
        summary = "End a change's run and its agent",
        details = "Nothing is lost: 'plumb run' goes on from there.")
public record Stop(
        Which which,

        @Option(value = "How many seconds to wait for it", name = "wait") @Default("30")
        int seconds) {

    record Stopped(String id, boolean stopped) implements Reply {
        @Override
        public String text() {
            return stopped ? "The run of " + id + " has stopped." : "Nothing was running " + id + ".";
        }
    }

    public Reply run(Caller caller) {
        People.refuseRole(caller);
        Project project = Project.find(caller);
        String id = which.find(project).id();
        boolean stopped = new Background(project, id).stop(Duration.ofSeconds(seconds));
        if (!stopped) {
            // Opening it ends the agent that a killed run has left.
            new Changes(project).open(id).close();
        }
        return new Stopped(id, stopped);
    }
}
