package dev.plumbline.browser.page;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.browser.journal.Journal;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A session's JavaScript dialogs. Thread-safe.
 *
 * <p>While one is open, Chrome acknowledges no input and runs no script in its process, which other tabs may share. So
 * every channel is {@linkplain Channel#hold held}, and to a command in progress the dialog looks like a document that
 * went away. Every action copes with that already, since any input can start a navigation.
 */
public final class Dialogs {
    public static final String OPEN = "BROWSER_DIALOG_OPEN";

    private static final Duration TIME_TO_GO_ON = Duration.ofSeconds(1);

    public enum Policy {
        ACCEPT,
        DISMISS,
        ASK
    }

    /** {@code label} is its type and message, fit to print. */
    public record Dialog(Page page, String label, boolean takesText, String defaultText) {
        String answers() {
            return "'plumb browser dialog accept" + (takesText ? " [TEXT]" : "") + "' or 'dialog dismiss'";
        }
    }

    private final Setups setups;
    private final List<Dialog> open = new CopyOnWriteArrayList<>();
    private volatile Policy policy = Policy.ASK;

    Dialogs(Setups setups) {
        this.setups = setups;
    }

    public void setPolicy(Policy newPolicy) {
        policy = newPolicy;
    }

    /** The dialog that has waited longest for an answer. */
    public Optional<Dialog> waiting() {
        return open.stream().findFirst();
    }

    /** Throws if a dialog is open. */
    public void check() {
        if (!open.isEmpty()) {
            waiting().ifPresent(dialog -> {
                throw obstacle(dialog);
            });
        }
    }

    /** {@code text} is for a prompt; null keeps what the page proposed. */
    public void answer(Dialog dialog, boolean accept, @Nullable String text) {
        // Forgotten first, so that the call is not held and the page's next dialog is a new one.
        forget(dialog.page());
        send(dialog, accept, text);
    }

    /** Dismisses the open dialogs, and those that open during the step. */
    public <T> T dismissDuring(Supplier<T> step, Deadline deadline) {
        Policy standing = policy;
        policy = standing == Policy.ASK ? Policy.DISMISS : standing;
        try {
            for (Dialog dialog : open) {
                answer(dialog, false, null);
                note(dialog, "was dismissed");
                awaitScripts(dialog.page(), deadline);
            }
            return step.get();
        } finally {
            policy = standing;
        }
    }

    void follow(Page page) {
        page.channel().on("Page.javascriptDialogOpening", event -> opened(page, event));
        page.channel().on("Page.javascriptDialogClosed", _ -> forget(page));
        page.channel().onEnd(() -> forget(page));
    }

    /** Chrome takes no answer to a dialog that opens as its document is replaced, so the script must end first. */
    private void awaitScripts(Page page, Deadline deadline) {
        for (Setups.Part part : setups.parts()) {
            if (part.page().equals(page)
                    && part.kind() != Setups.Kind.WORKER
                    && !deadline.within(TIME_TO_GO_ON)
                            .completes(part.channel().send("Runtime.evaluate", Map.of("expression", "0")))) {
                deadline.within(TIME_TO_GO_ON).completes(part.channel().send("Runtime.terminateExecution", Map.of()));
            }
        }
    }

    private void opened(Page page, JsonNode event) {
        String type = event.path("type").asString("");
        String message = Json.compact(page.printable(event.path("message").asString("")));
        var dialog = new Dialog(
                page,
                type + " " + message,
                type.equals("prompt"),
                event.path("defaultPrompt").asString(""));
        // An alert has one answer, and a page that asks to stay would block every navigation.
        Policy answer = type.equals("alert") || type.equals("beforeunload") ? Policy.ACCEPT : policy;
        if (answer == Policy.ASK) {
            String proposed = dialog.defaultText().isEmpty() ? "" : " with " + Json.compact(dialog.defaultText());
            note(dialog, "is open" + proposed + " in tab " + page.number() + ": answer with " + dialog.answers());
            open.add(dialog);
            updateHolds();
        } else {
            note(dialog, answer == Policy.ACCEPT ? "was accepted" : "was dismissed");
            send(dialog, answer == Policy.ACCEPT, null);
        }
    }

    private void forget(Page page) {
        if (open.removeIf(dialog -> dialog.page().equals(page))) {
            updateHolds();
        }
    }

    private synchronized void updateHolds() {
        PlumbException obstacle = waiting().map(Dialogs::obstacle).orElse(null);
        for (Setups.Part part : setups.parts()) {
            part.channel().hold(obstacle);
            part.page().activity().suspend(obstacle != null);
        }
    }

    private static void send(Dialog dialog, boolean accept, @Nullable String text) {
        dialog.page()
                .channel()
                .tell(
                        "Page.handleJavaScriptDialog",
                        Map.of("accept", accept, "promptText", requireNonNullElse(text, dialog.defaultText())));
    }

    private static void note(Dialog dialog, String what) {
        dialog.page().journal().add(Journal.Kind.DIALOG, dialog.label() + " " + what);
    }

    private static PlumbException obstacle(Dialog dialog) {
        return new PlumbException(
                OPEN,
                "A dialog is open in tab " + dialog.page().number() + ": " + dialog.label() + ".",
                "Answer it with " + dialog.answers() + ".");
    }
}
