package dev.plumbline.browser.page;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.journal.Journal;
import dev.plumbline.core.data.Json;
import java.util.Map;

/** Answers dialogs as they open, since an open one blocks its page and every command with it. */
final class Dialogs {
    private Dialogs() {}

    static void answer(Channel channel, Journal journal) {
        channel.on("Page.javascriptDialogOpening", event -> {
            String type = event.path("type").asString("");
            // A question may guard something that cannot be undone, so its answer is no.
            boolean accept = type.equals("alert") || type.equals("beforeunload");
            String message = Json.compact(event.path("message").asString(""));
            journal.add(Journal.Kind.DIALOG, type + " " + message + (accept ? " was accepted" : " was dismissed"));
            channel.tell("Page.handleJavaScriptDialog", Map.of("accept", accept));
        });
    }
}
