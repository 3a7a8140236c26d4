package dev.plumbline.browser.network;

import dev.plumbline.browser.cdp.Channel;

/** Has the last word on each request that is about to leave the browser. Its methods run on the reader thread. */
public interface Screen {
    /** Called for each channel, and for a new one before it runs. */
    void follow(Channel channel);

    /** Whether requests must be paused for it. A change takes effect with {@link Network#refresh}. */
    boolean isActive();

    /** Must send, refuse or park the request. */
    void examine(Paused request);
}
