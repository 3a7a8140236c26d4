package dev.plumbline.browser.verbs.tabs;

import dev.plumbline.browser.act.Outcome;
import dev.plumbline.browser.act.Step;
import dev.plumbline.browser.page.Dialogs;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import org.jspecify.annotations.Nullable;

/** The verbs that answer a confirm or a prompt. */
public final class DialogVerbs {
    private DialogVerbs() {}

    @Verb(name = "browser dialog accept", summary = "Answer the open dialog with OK", daemon = true)
    public record Accept(
            @Arg("The answer to a prompt (default: what the page proposes)") @Nullable
            String text,

            SessionOptions options)
            implements Replayable {
        @Override
        public Session.Work<Reply> task(Caller caller) {
            return (browser, deadline) -> answer(browser, true, text, deadline);
        }
    }

    @Verb(name = "browser dialog dismiss", summary = "Answer the open dialog with Cancel", daemon = true)
    public record Dismiss(SessionOptions options) implements Replayable {
        @Override
        public Session.Work<Reply> task(Caller caller) {
            return (browser, deadline) -> answer(browser, false, null, deadline);
        }
    }

    @Verb(
            name = "browser dialog policy",
            summary = "Set a standing answer to dialogs",
            details = "It answers an open dialog too. Alerts and 'leave this page?' are always accepted.",
            daemon = true)
    public record Policy(@Arg("The answer") Dialogs.Policy policy, SessionOptions options) implements Replayable {
        @Override
        public Session.Work<Reply> task(Caller caller) {
            return (browser, deadline) -> {
                Dialogs dialogs = browser.shared().dialogs();
                dialogs.setPolicy(policy);
                return policy == Dialogs.Policy.ASK || dialogs.waiting().isEmpty()
                        ? Outcome.of("dialog policy: " + Names.of(policy))
                        : answer(browser, policy == Dialogs.Policy.ACCEPT, null, deadline);
            };
        }
    }

    private static Outcome answer(Browser browser, boolean accept, @Nullable String text, Deadline deadline) {
        Dialogs dialogs = browser.shared().dialogs();
        Dialogs.Dialog dialog = dialogs.waiting()
                .orElseThrow(() -> new PlumbException(
                        "BROWSER_NO_DIALOG",
                        "No dialog is open.",
                        "To answer dialogs that are yet to open, use 'plumb browser dialog policy accept'."));
        if (text != null && !dialog.takesText()) {
            throw PlumbException.usage("BAD_USAGE", "The " + dialog.label() + " takes no text.", "Leave the text out.");
        }
        String done = (accept ? "accepted " : "dismissed ") + dialog.label();
        return Step.run(browser.tab(deadline), done, deadline, () -> dialogs.answer(dialog, accept, text));
    }
}
