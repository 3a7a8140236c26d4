package dev.plumbline.browser.verbs;

import dev.plumbline.browser.attach.Aside;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Reply;

/** A verb that also works through Aside. Only for those that press and run nothing, since no stop rule holds there. */
public interface AsideVerb extends TabVerb {
    Reply runIn(Aside aside, Caller caller, Deadline deadline);

    @Override
    default Reply run(Sessions sessions, Caller caller) {
        Aside aside = sessions.aside(options().name(caller)).orElse(null);
        if (aside == null) {
            return TabVerb.super.run(sessions, caller);
        }
        Settings settings = options().settings(caller);
        Aside.refuseReadOnly(settings);
        return runIn(aside, caller, caller.deadline(settings.timeout().orElseGet(this::defaultTimeout)));
    }
}
