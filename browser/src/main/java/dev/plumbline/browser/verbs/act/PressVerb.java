package dev.plumbline.browser.verbs.act;

import dev.plumbline.browser.act.Actor;
import dev.plumbline.browser.act.Chord;
import dev.plumbline.browser.act.Press;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import org.jspecify.annotations.Nullable;

@Verb(name = "browser press", summary = "Press a key or a chord, on an element or where the focus is", daemon = true)
public record PressVerb(
        @Arg("Such as Enter, ArrowDown, Shift+Tab or Control+a; Mod is Meta on macOS and Control elsewhere")
        String key,

        @Arg(Target.HELP) @Nullable String target,
        SessionOptions options)
        implements Replayable {
    @Override
    public Session.Task<Reply> task(Caller caller) {
        var chord = Chord.parse(key);
        Target element = target == null ? null : Target.parse(target);
        return (tab, deadline) -> Actor.perform(tab, element, new Press(chord), deadline);
    }
}
