package dev.plumbline.browser.act;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.journal.PageText;
import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.World;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Replaces a field's text through real input, and reads it back. */
public final class Fill implements Action {
    private static final int LONGEST_QUOTE = 200;

    private final String text;
    private boolean secret;

    private @Nullable CodeEditor editor;

    /** As read straight after typing, for a field that then leaves the page. */
    private @Nullable String firstReading;

    public Fill(String text) {
        this.text = text;
    }

    @Override
    public Attempt attempt(Page page, Element element, Deadline deadline) {
        page.guard().beforeInput(page, element, deadline);
        JsonNode field = element.world().call("prepareFill", deadline, element.ref(), text);
        secret = field.path("secret").asBoolean(false);
        if (secret) {
            page.redactor().remember(text);
        }
        Optional<Attempt> obstacle = Attempt.obstacle(field);
        if (obstacle.isPresent()) {
            return obstacle.get();
        }
        CompletableFuture<JsonNode> reading;
        try {
            enter(page, element.world(), field.path("way").asString(), deadline);
        } finally {
            reading = element.world().send("endFill");
        }
        Optional<JsonNode> result = Attempts.orGiveUp(() -> deadline.await(reading));
        firstReading = result.map(read -> read.path("value").asString("")).orElse(null);
        return result.flatMap(Attempt::obstacle)
                .orElse(new Attempt.Done(element, field.path("label").asString()));
    }

    @Override
    public String confirm(Attempt.Done done, Deadline deadline) {
        String value = Attempts.orGiveUp(() -> editor != null
                        ? editor.read(deadline)
                        : done.element().world().call("filledValue", deadline))
                .filter(JsonNode::isString)
                .map(JsonNode::asString)
                .orElse(firstReading);
        if (value == null) {
            return "typed into " + done.label() + done.unread();
        }
        if (value.equals(text)) {
            return "filled " + done.label();
        }
        if (!secret && Reformatting.explains(text, value)) {
            return "filled " + done.label() + ", which shows it as " + quote(value);
        }
        throw mismatch(done, secret ? null : value);
    }

    /** {@code value} is null for a secret. */
    static PlumbException mismatch(Attempt.Done done, @Nullable String value) {
        return new PlumbException(
                "BROWSER_FILL_MISMATCH",
                done.label() + " holds "
                        + (value == null ? "something else than was typed" : quote(value) + " after the typing") + ".",
                "The page changed or refused the text. Take a snapshot to see what it asks for.");
    }

    private void enter(Page page, World world, String way, Deadline deadline) {
        switch (way) {
            case "picked" -> {}
            case "pasted" -> {
                editor = new CodeEditor(page, world);
                editor.replace(text, deadline);
            }
            default -> replaceSelection(page, text, deadline);
        }
    }

    static void replaceSelection(Page page, String text, Deadline deadline) {
        if (text.isEmpty()) {
            Chord.parse("Delete").press(page, deadline);
        } else {
            new Input(page).insert(text).await(deadline);
        }
    }

    static String quote(String value) {
        String start = value.length() > LONGEST_QUOTE ? value.substring(0, LONGEST_QUOTE) + "…" : value;
        return Json.compact(start.lines()
                .map(line -> PageText.line(line, LONGEST_QUOTE + 1))
                .collect(joining("\n")));
    }
}
