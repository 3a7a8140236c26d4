package dev.plumbline.browser.condition;

import dev.plumbline.browser.locate.Locator;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import java.util.function.IntPredicate;

/** How many elements a target matches. */
public record Presence(Target target, boolean visibleOnly, IntPredicate accepts, String wanted) implements Condition {
    public static Presence visible(Target target) {
        return new Presence(target, true, count -> count > 0, target.text() + " to be visible");
    }

    public static Presence hidden(Target target) {
        return new Presence(target, true, count -> count == 0, target.text() + " to be hidden");
    }

    public static Presence gone(Target target) {
        return new Presence(target, false, count -> count == 0, target.text() + " to be gone");
    }

    public static Presence count(Target target, boolean visibleOnly, int wanted) {
        String elements = Names.count(wanted, visibleOnly ? "visible element" : "element");
        return new Presence(target, visibleOnly, count -> count == wanted, target.text() + " to match " + elements);
    }

    @Override
    public Finding look(Page page, Deadline deadline) {
        int count = Locator.count(page, target, visibleOnly, deadline);
        if (count > 0) {
            String elements = Names.count(count, visibleOnly ? "visible element" : "element");
            return new Finding(accepts.test(count), target.text() + " matches " + elements);
        }
        boolean hidden = visibleOnly && Locator.count(page, target, false, deadline) > 0;
        if (!hidden && !accepts.test(0) && target.kind() == Target.Kind.REF) {
            throw target.stale();
        }
        return Finding.ofAbsence(
                page, accepts.test(0), hidden ? target.text() + " is hidden" : "nothing matches " + target.text());
    }
}
