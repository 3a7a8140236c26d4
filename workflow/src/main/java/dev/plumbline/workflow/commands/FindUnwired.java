package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.roles.Wiring;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.store.Project;
import java.util.List;

@Verb(
        name = "wiring",
        effect = Verb.Effect.READS,
        summary = "List the files that name an existing module and not a new one modelled on it")
public record FindUnwired(
        @Option("The existing module's name in the code") String analog,

        @Option(value = "The new module's name", name = "new")
        String added) {

    record Found(List<String> files) implements Reply {
        @Override
        public String text() {
            return files.isEmpty()
                    ? "Every file that names the one also names the other."
                    : Console.printable(String.join("\n", files));
        }
    }

    public Reply run(Caller caller) {
        return new Found(Wiring.inCheckout(Project.find(caller).git(), new Facts.Analogy(analog, added)));
    }
}
