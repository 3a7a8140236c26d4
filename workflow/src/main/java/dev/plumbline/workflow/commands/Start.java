package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.config.Config;
import dev.plumbline.workflow.state.Size;
import dev.plumbline.workflow.store.Changes;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a new change is shaped, for each command that makes one. */
public record Start(
        @Option("Read the request from this file, or from stdin with -") @Nullable
        String file,

        @Option("The flow of a new change, instead of the planner's choice") @Nullable
        Size size,

        @Option("Which gates a new change has, instead of the config's")
        Config.@Nullable Autonomy autonomy) {

    /** Empty if no request was given. */
    Optional<Changes.Order> order(
            Caller caller, @Nullable String id, @Nullable String title, @Nullable String request) {
        if (request != null && file != null) {
            throw PlumbException.usage("BAD_USAGE", "The request is given twice.", "Leave out its text or --file.");
        }
        // Leaving a gate out is as good as approving it.
        if (autonomy != null
                && autonomy != Config.Autonomy.SUPERVISED
                && caller.variable(Caller.MODEL_VARIABLE).isPresent()
                && !caller.console()
                        .confirm("Let the agent start a change as '" + Names.of(autonomy)
                                + "', whatever gates the config has?")) {
            throw new PlumbException(
                    "NOT_OFFERED",
                    "--autonomy can turn gates off, which only a person may do.",
                    "Leave it out, or ask the user to start the change.");
        }
        return Optional.ofNullable(request)
                .or(() -> Optional.ofNullable(file).map(name -> Input.read(caller, name)))
                .map(text -> new Changes.Order(id, title, text, size, autonomy, null));
    }
}
