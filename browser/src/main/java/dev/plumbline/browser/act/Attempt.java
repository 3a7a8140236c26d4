package dev.plumbline.browser.act;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Attempts;
import dev.plumbline.core.Deadline;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** How one try at an action ended. Only {@link Done} has touched the page. */
public sealed interface Attempt {
    /** {@code label} names the element as a snapshot does. */
    record Done(Element element, String label) implements Attempt {
        /** What a page function says of the element now; empty if it or its document is gone. */
        Optional<JsonNode> readBack(String function, Deadline deadline) {
            return Attempts.orGiveUp(() -> element.world().call(function, deadline))
                    .filter(answer -> !answer.isNull());
        }

        /** Ends a summary when {@link #readBack} gave nothing. */
        String unread() {
            return (element.world().channel().isHeld() ? "; a dialog opened" : "; it left the page")
                    + " before it could be read back";
        }
    }

    /** Time may cure it. {@code reason} completes "Waited 5 s: ...". */
    record Blocked(String reason, String fix) implements Attempt {}

    /** Time will not cure it. */
    record Refused(String code, String message, String fix) implements Attempt {}

    record Stale() implements Attempt {}

    /** The obstacle that a page function answered with, if it did. */
    static Optional<Attempt> obstacle(JsonNode answer) {
        String reason = answer.path("reason").asString("");
        String fix = answer.path("fix").asString("");
        return switch (answer.path("obstacle").asString("")) {
            case "stale" -> Optional.of(new Stale());
            case "blocked" -> Optional.of(new Blocked(reason, fix));
            case "refused" -> Optional.of(new Refused(answer.path("code").asString(), reason + ".", fix));
            default -> Optional.empty();
        };
    }
}
