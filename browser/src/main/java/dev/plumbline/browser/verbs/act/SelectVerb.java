package dev.plumbline.browser.verbs.act;

import dev.plumbline.browser.act.Actor;
import dev.plumbline.browser.act.Select;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import java.util.List;

@Verb(
        name = "browser select",
        summary = "Choose options in a list or combobox",
        details = "Opens an ARIA widget, chooses and reads the choice back. A missing option lists the real ones.",
        daemon = true)
public record SelectVerb(
        @Arg(Target.HELP) String target,

        @Arg("An option's label or value; several if the list takes them")
        List<String> option,

        SessionOptions options)
        implements Replayable {
    public SelectVerb {
        if (option.isEmpty()) {
            throw new IllegalArgumentException("Name at least one OPTION.");
        }
    }

    @Override
    public Session.Task<Reply> task(Caller caller) {
        var list = Target.parse(target);
        return (tab, deadline) -> Actor.perform(tab, list, new Select(option), deadline);
    }
}
