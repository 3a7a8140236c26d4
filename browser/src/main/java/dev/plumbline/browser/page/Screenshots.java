package dev.plumbline.browser.page;

import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import java.util.Base64;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Pictures of a tab. */
public final class Screenshots {
    public enum Format {
        PNG,
        JPEG,
        WEBP
    }

    private Screenshots() {}

    public static byte[] ofViewport(Page page, Format format, Deadline deadline) {
        var parameters = Map.of("format", Names.of(format), "optimizeForSpeed", true);
        JsonNode reply = page.read(_ -> page.channel().call("Page.captureScreenshot", parameters, deadline), deadline);
        return Base64.getDecoder().decode(reply.path("data").asString());
    }
}
