package dev.plumbline.browser.page;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import java.time.Duration;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Pictures of a tab. */
public final class Screenshots {
    private static final Duration TIME_TO_DRAW = Duration.ofSeconds(1);

    public enum Format {
        PNG,
        JPEG,
        WEBP
    }

    private Screenshots() {}

    public static byte[] ofViewport(Page page, Format format, Deadline deadline) {
        return take(page, format, Map.of(), deadline);
    }

    /** {@code area} holds further parameters of {@code Page.captureScreenshot}. */
    public static byte[] take(Page page, Format format, Map<String, ?> area, Deadline deadline) {
        Map<String, Object> parameters = new HashMap<>(area);
        parameters.putAll(Map.of("format", Names.of(format), "optimizeForSpeed", true));
        JsonNode reply = page.read(_ -> capture(page.channel(), parameters, deadline), deadline);
        return Base64.getDecoder().decode(reply.path("data").asString());
    }

    /** A browser that was not started with our flags may draw only the tab in front. */
    private static JsonNode capture(Channel tab, Map<String, ?> parameters, Deadline deadline) {
        var picture = tab.send("Page.captureScreenshot", parameters);
        if (!deadline.within(TIME_TO_DRAW).completes(picture)) {
            tab.tell("Page.bringToFront", Map.of());
        }
        return deadline.await(picture);
    }
}
