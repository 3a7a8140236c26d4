package dev.plumbline.browser.launch;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.core.Deadline;
import java.util.Map;
import java.util.function.BiConsumer;
import tools.jackson.databind.JsonNode;

/** A browser that holds a session's tabs: one that we started, or the user's own. */
public interface TabHost extends AutoCloseable {
    /** The browser's own channel. */
    Channel channel();

    /** Such as {@code HeadlessChrome/156.0.7100.12}. */
    String version();

    /** The listener gets the channel and the {@code TargetInfo} of each tab and tabless worker that is the session's. */
    void follow(BiConsumer<Channel, JsonNode> listener);

    /** Gives the id of a new blank tab, which the listener has had by then. */
    default String openTab(boolean background, Deadline deadline) {
        return channel()
                .call("Target.createTarget", Map.of("url", "about:blank", "background", background), deadline)
                .path("targetId")
                .asString();
    }

    /** One of the session's pages is about to open a tab. Runs on the reader thread. */
    default void expectPopup() {}

    @Override
    void close();
}
