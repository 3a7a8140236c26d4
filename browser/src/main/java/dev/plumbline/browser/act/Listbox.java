package dev.plumbline.browser.act;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.util.ArrayDeque;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Works an ARIA combobox or listbox as a person does: open it, look for the option, scroll or filter, click. */
final class Listbox {
    private final Page page;
    private final Element widget;
    private final Deadline deadline;
    private boolean opened;

    Listbox(Page page, Element widget, Deadline deadline) {
        this.page = page;
        this.widget = widget;
        this.deadline = deadline;
    }

    /** Gives the option's label. {@code patience} is how long a missing one is looked for. */
    String choose(String wanted, Deadline patience) {
        // Each is tried once, while the option is not to be seen.
        var openers = new ArrayDeque<Runnable>(List.of(this::click, () -> press("ArrowDown")));
        boolean filtered = false;
        while (true) {
            JsonNode seen = page.refs().survey(widget.world(), "findOption", deadline, wanted);
            if (seen.has("ref")) {
                if (seen.path("selected").asBoolean() || pick(seen.path("ref").asLong())) {
                    closeIfOpened();
                    return seen.path("label").asString();
                }
            } else if (seen.has("scrolled")) {
                deadline.waitingBecause("the list goes on without that option", "Allow more time with --timeout.");
                widget.world().call("awaitScroll", deadline);
            } else if (seen.path("closed").asBoolean(false) && !openers.isEmpty()) {
                opened = true;
                settled(openers.remove());
                continue;
            } else if (seen.path("filters").asBoolean(false) && !filtered) {
                filtered = true;
                settled(() -> replaceText(wanted));
                continue;
            } else if (patience.isExpired() || !seen.path("code").asString().equals(Select.MISSING)) {
                if (filtered) {
                    settled(() -> replaceText(seen.path("text").asString("")));
                }
                closeIfOpened();
                throw new PlumbException(
                        seen.path("code").asString(),
                        seen.path("reason").asString() + ".",
                        seen.path("fix").asString());
            }
            deadline.pause(Actor.RETRY);
        }
    }

    private boolean pick(long ref) {
        var aftermath = new Aftermath(page);
        Attempt attempt = Click.PLAIN.attempt(page, new Element(widget.world(), ref, true), deadline);
        if (attempt instanceof Attempt.Blocked(String reason, String fix)) {
            deadline.waitingBecause(reason, fix);
        }
        if (attempt instanceof Attempt.Done || attempt instanceof Attempt.Refused) {
            aftermath.settle(widget.world().frame(), deadline);
            return true;
        }
        return false;
    }

    /** Some widgets keep their input out of the pointer's reach; the arrow key is tried next. */
    private void click() {
        var _ = Click.PLAIN.attempt(page, widget, deadline);
    }

    private void press(String key) {
        widget.world().call("focusWidget", deadline);
        Chord.parse(key).press(page, deadline);
    }

    private void replaceText(String text) {
        press("Mod+a");
        Fill.replaceSelection(page, text, deadline);
    }

    /** Escape on a list that is closed would close the dialog around it. */
    private void closeIfOpened() {
        if (opened
                && Attempts.orGiveUp(() ->
                                widget.world().call("isListOpen", deadline).asBoolean())
                        .orElse(false)) {
            settled(() -> Chord.parse("Escape").press(page, deadline));
        }
        opened = false;
    }

    private void settled(Runnable step) {
        var aftermath = new Aftermath(page);
        step.run();
        aftermath.settle(widget.world().frame(), deadline);
    }
}
