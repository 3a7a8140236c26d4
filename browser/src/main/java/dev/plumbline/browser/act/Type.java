package dev.plumbline.browser.act;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.data.Json;
import tools.jackson.databind.JsonNode;

/** Types text key by key at the caret, and reads the field back. */
public final class Type implements Action {
    private final String text;
    private boolean secret;

    public Type(String text) {
        this.text = text.replace("\r\n", "\n").replace('\r', '\n');
    }

    @Override
    public Attempt attempt(Page page, Element named, Deadline deadline) {
        Element element = Focus.orNamed(named, deadline);
        JsonNode field = element.world().call("prepareType", deadline, element.ref(), text);
        secret = field.path("secret").asBoolean(false);
        if (secret) {
            text.lines().forEach(page.redactor()::remember);
            page.redactor().remember(text);
        }
        return Attempt.obstacle(field).orElseGet(() -> {
            // Before the first key, so that a stopped command can be repeated whole.
            String typing = "type "
                    + (secret ? "a secret" : Json.compact(page.redactor().mask(text)));
            page.guard().beforeKey(page, element, text.contains("\n") ? "Enter" : "", typing + " to work", deadline);
            // Each key is awaited, because a page may move the focus on before the next, as in a code of six boxes.
            text.codePoints()
                    .takeWhile(_ -> element.world().isAlive())
                    .forEachOrdered(character -> Chord.typing(character).press(page, deadline));
            var done = new Attempt.Done(element, field.path("label").asString());
            return done.readBack("endKeys", deadline).flatMap(Attempt::obstacle).orElse(done);
        });
    }

    @Override
    public String confirm(Attempt.Done done, Deadline deadline) {
        String typed = "typed into " + done.label();
        JsonNode field = done.readBack("typedValue", deadline).orElse(null);
        if (field == null) {
            return typed + "; the page left before the value could be read back";
        }
        String value = field.path("value").asString();
        String expected = field.path("expected").asString(text);
        boolean plain = field.has("expected");
        if (plain ? value.equals(expected) : spaced(value).contains(spaced(text))) {
            return typed;
        }
        // Enter and Tab may submit or clear a field, and editors turn text into markup or close brackets.
        if (field.path("interpreted").asBoolean()) {
            return typed + ", which acted on the keys itself";
        }
        if (!secret && (Reformatting.explains(expected, value) || value.startsWith(expected))) {
            return typed + ", which shows " + Fill.quote(value);
        }
        throw Fill.mismatch(done, secret ? null : value);
    }

    /** Editors keep spaces as non-breaking ones, and part their paragraphs by a blank line. */
    private static String spaced(String text) {
        return text.replaceAll("(?U)\\s+", " ");
    }
}
