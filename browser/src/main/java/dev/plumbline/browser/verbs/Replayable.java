package dev.plumbline.browser.verbs;

import dev.plumbline.browser.script.Recorder;
import dev.plumbline.browser.session.Session;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;

/** A verb that belongs in a walkthrough: it acts on the page, or asserts something about it. */
public interface Replayable extends TabVerb {
    @Override
    default Session.Work<Reply> work(Caller caller) {
        Session.Work<Reply> task = task(caller);
        return (browser, deadline) -> {
            var recorder = new Recorder((Record) this, browser, deadline);
            Reply reply = task.run(browser, deadline);
            recorder.note();
            return reply;
        };
    }
}
