package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Default;
import dev.plumbline.workflow.run.Background;
import dev.plumbline.workflow.store.Project;

@Verb(
        name = "watch",
        effect = Verb.Effect.READS,
        summary = "Follow a change's run until it ends",
        details = "Exits as that run does.")
public record Watch(
        Which which,

        @Option("Give up after this many minutes") @Default("720")
        double timeout) {

    public Reply run(Caller caller) {
        Project project = Project.find(caller);
        return new Background(project, which.find(project).id()).watch(Deadline.minutes(timeout));
    }
}
