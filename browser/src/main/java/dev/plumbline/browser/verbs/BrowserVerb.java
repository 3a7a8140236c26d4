package dev.plumbline.browser.verbs;

import dev.plumbline.browser.session.Sessions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;

/** A {@link Verb} record of the browser. Most are {@link TabVerb}s. */
public interface BrowserVerb {
    Reply run(Sessions sessions, Caller caller);
}
