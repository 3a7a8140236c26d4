package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.command.Option;
import dev.plumbline.workflow.run.People;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Project;
import dev.plumbline.workflow.store.Saved;
import org.jspecify.annotations.Nullable;

/** Names the change that a command is about. */
public record Which(
        @Option("The change, if several are under way") @Nullable
        String change) {

    /** For a person's decision. */
    public Change open(Caller caller) {
        return People.open(caller, change);
    }

    /** Without asking the remote, for the steps of a host's loop. */
    Change openHere(Caller caller) {
        People.refuseRole(caller);
        return new Changes(Project.find(caller)).open(change);
    }

    /** In a role's process, that role's own change is meant. */
    public Saved find(Project project) {
        return new Changes(project)
                .find(
                        change != null
                                ? change
                                : project.caller().variable("PLUMB_CHANGE").orElse(null));
    }
}
