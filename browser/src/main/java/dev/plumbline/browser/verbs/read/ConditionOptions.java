package dev.plumbline.browser.verbs.read;

import dev.plumbline.browser.condition.Condition;
import dev.plumbline.browser.condition.ElementCondition;
import dev.plumbline.browser.condition.PageCondition;
import dev.plumbline.browser.condition.Phrase;
import dev.plumbline.browser.condition.Presence;
import dev.plumbline.browser.condition.UrlPattern;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.read.Script;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.command.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What {@code wait} and {@code expect} look for. All that is given must hold together. */
public record ConditionOptions(
        @Option("A match of the target is visible (the default for a target)")
        boolean visible,

        @Option("No match of the target is visible") boolean hidden,
        @Option("Nothing matches the target") boolean gone,
        @Option("The target is enabled") boolean enabled,
        @Option("The target is disabled") boolean disabled,
        @Option("The target is checked") boolean checked,
        @Option("The target is not checked") boolean unchecked,

        @Option("The target holds exactly this value") @Nullable
        String value,

        @Option("The target matches this many elements; with --visible, visible ones") @Nullable
        Integer count,

        @Option("The target, or else the page, shows this text")
        List<String> text,

        @Option("The target, or else the page, does not show this text")
        List<String> noText,

        @Option("The address contains this, or fits it if it has a *") @Nullable
        String url,

        @Option("The title contains this") @Nullable String title,

        @Option("This JavaScript gives a true value; the target is 'el'") @Nullable
        String js,

        @Option("--text, --url and --title must be the whole, not a part")
        boolean exact) {

    /** Empty if nothing was asked for. */
    List<Condition> on(@Nullable String typed) {
        Target target = typed == null ? null : Target.parse(typed);
        List<Condition> all = new ArrayList<>(onElement(() -> required(target)));
        text.forEach(wanted -> all.add(showing(target, wanted, true)));
        noText.forEach(wanted -> all.add(showing(target, wanted, false)));
        if (js != null) {
            var script = new Script(filled("--js", js));
            all.add(target == null ? PageCondition.script(script) : ElementCondition.script(target, script));
        }
        if (target != null && all.isEmpty()) {
            all.add(Presence.visible(target));
        }
        if (title != null) {
            all.addFirst(PageCondition.title(new Phrase(title, exact)));
        }
        if (url != null) {
            all.addFirst(PageCondition.url(new UrlPattern(filled("--url", url), exact)));
        }
        return all;
    }

    static PlumbException usage(String message) {
        return PlumbException.usage(
                "BAD_USAGE", message, "Give a target such as e12, or a condition such as --text Saved or --url /cart.");
    }

    private List<Condition> onElement(Supplier<Target> target) {
        if ((visible && (hidden || gone)) || (enabled && disabled) || (checked && unchecked)) {
            throw PlumbException.usage("BAD_USAGE", "The conditions contradict each other.", "Keep one of them.");
        }
        List<Condition> all = new ArrayList<>();
        if (count != null) {
            all.add(Presence.count(target.get(), visible, count));
        } else if (visible) {
            all.add(Presence.visible(target.get()));
        }
        if (hidden || gone) {
            all.add(gone ? Presence.gone(target.get()) : Presence.hidden(target.get()));
        }
        if (enabled || disabled) {
            all.add(ElementCondition.enabled(target.get(), enabled));
        }
        if (checked || unchecked) {
            all.add(ElementCondition.checked(target.get(), checked));
        }
        if (value != null) {
            all.add(ElementCondition.value(target.get(), value));
        }
        return all;
    }

    private Condition showing(@Nullable Target target, String wanted, boolean present) {
        return target == null
                ? PageCondition.text(new Phrase(filled("The text", wanted), exact), present)
                : ElementCondition.text(target, new Phrase(wanted, exact), present);
    }

    private static Target required(@Nullable Target target) {
        if (target == null) {
            throw usage("That condition is about an element, and no target is given.");
        }
        return target;
    }

    private static String filled(String what, String given) {
        if (given.isBlank()) {
            throw usage(what + " is empty.");
        }
        return given;
    }
}
