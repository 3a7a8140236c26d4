package dev.plumbline.browser.guard;

import static java.util.Objects.requireNonNull;

import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The way into the stop rules for sessions, verbs and actions. It does nothing until a session puts it on duty. */
public final class Guard {
    private volatile @Nullable Patrol patrol;
    private volatile @Nullable PlumbException lent;

    /** For each browser that a session starts, before its first command. */
    public void begin(Browser browser, Settings settings, Deadline deadline) {
        patrol = new Patrol(browser, settings, deadline);
    }

    /** Runs a command, unless it has to wait for a person. */
    public Reply run(Errand errand, Supplier<Reply> command, Deadline deadline) {
        PlumbException refusal = lent;
        if (refusal != null) {
            throw refusal;
        }
        Patrol now = patrol;
        return now == null ? command.get() : now.run(errand, command, deadline);
    }

    /** Leaves the browser to a person: what they send is not held, and commands fail, so that none passes for theirs. */
    public void lend(PlumbException refusal) {
        lent = refusal;
        requireNonNull(patrol).handOver();
    }

    public void takeBack() {
        lent = null;
    }

    /** Throws unless a person has just agreed to be recorded there. */
    public void approveRecording(String url, String task) {
        requireNonNull(patrol).approveRecording(url, task);
    }

    /** Throws unless a person has just approved a request that Plumbline itself is to send, to whatever site. */
    public void approveRequest(String method, String url, String body) {
        requireNonNull(patrol).approveRequest(method, url, body);
    }

    /** Throws if a press at this point of the element's document must stop. {@code action} is what the person reads. */
    public void beforeClick(Page page, Element element, JsonNode point, String action, Deadline deadline) {
        check(page, element, point, action, deadline);
    }

    /** The same for a key that goes to the focus: {@code Enter}, {@code Control+Enter}, {@code Space} or any other. */
    public void beforeKey(Page page, Element element, String key, String action, Deadline deadline) {
        check(page, element, key, action, deadline);
    }

    /** The same for text, files or a drag. */
    public void beforeInput(Page page, Element element, Deadline deadline) {
        check(page, element, element.ref(), "work", deadline);
    }

    private void check(Page page, Element element, Object where, String action, Deadline deadline) {
        Patrol now = patrol;
        if (now != null) {
            now.check(page, element.world(), where, action, deadline);
        }
    }
}
