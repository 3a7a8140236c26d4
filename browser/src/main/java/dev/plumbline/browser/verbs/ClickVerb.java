package dev.plumbline.browser.verbs;

import dev.plumbline.browser.act.Actor;
import dev.plumbline.browser.act.Button;
import dev.plumbline.browser.act.Click;
import dev.plumbline.browser.act.Modifier;
import dev.plumbline.browser.act.Point;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.session.Session;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser click",
        summary = "Click an element",
        details = "Waits until the element is visible, enabled and uncovered, and says what the click changed.",
        daemon = true)
public record ClickVerb(
        @Arg(Target.HELP) @Nullable String target,
        @Option(value = "Click twice", name = "double") boolean twice,
        @Option("Use the right button") boolean right,
        @Option("Use the middle button") boolean middle,

        @Option("Hold Control, Shift, Alt, Meta or Mod; may be repeated")
        List<String> modifier,

        @Option("X,Y in pixels from the target's top left corner, or without a target in the viewport") @Nullable
        String at,

        SessionOptions options)
        implements Replayable {
    public ClickVerb {
        if (target == null && at == null) {
            throw new IllegalArgumentException("Give a TARGET, or --at X,Y.");
        }
        if (right && middle) {
            throw new IllegalArgumentException("Give --right or --middle, not both.");
        }
    }

    @Override
    public Session.Task<Reply> task(Caller caller) {
        Target element = target == null ? null : Target.parse(target);
        var click = new Click(
                right ? Button.RIGHT : middle ? Button.MIDDLE : Button.LEFT,
                twice ? 2 : 1,
                modifier.stream().map(Modifier::parse).distinct().toList(),
                at == null ? null : Point.parse(at));
        return (tab, deadline) -> Actor.perform(tab, element, click, deadline);
    }
}
