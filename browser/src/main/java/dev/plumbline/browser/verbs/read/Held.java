package dev.plumbline.browser.verbs.read;

import dev.plumbline.browser.condition.Condition;
import dev.plumbline.browser.condition.Watch;
import dev.plumbline.browser.session.Session;
import dev.plumbline.core.Reply;
import java.util.List;

/** What the page showed when the conditions held. */
public record Held(String seen) implements Reply {
    static Session.Task<Reply> once(List<Condition> conditions, String failureCode) {
        if (conditions.isEmpty()) {
            throw ConditionOptions.usage("There is nothing to look for.");
        }
        return (tab, deadline) -> new Held(Watch.until(tab.page(), conditions, failureCode, deadline));
    }

    @Override
    public String text() {
        return "ok: " + seen;
    }
}
