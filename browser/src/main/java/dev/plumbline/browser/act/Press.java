package dev.plumbline.browser.act;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import tools.jackson.databind.JsonNode;

/** Presses a key or a chord, on an element or wherever the focus is. */
public final class Press implements Action {
    private final Chord chord;
    private boolean secret;

    public Press(Chord chord) {
        this.chord = chord;
    }

    @Override
    public Attempt attempt(Page page, Element named, Deadline deadline) {
        Element element = Focus.orNamed(named, deadline);
        JsonNode answer = element.world().call("preparePress", deadline, element.ref());
        return Attempt.obstacle(answer).orElseGet(() -> {
            secret = answer.path("secret").asBoolean() && chord.isCharacter();
            page.guard()
                    .beforeKey(
                            page,
                            element,
                            chord.toString(),
                            "press " + (secret ? "a key" : chord) + " to work",
                            deadline);
            chord.press(page, deadline);
            var done = new Attempt.Done(element, answer.path("label").asString());
            return done.readBack("endKeys", deadline).flatMap(Attempt::obstacle).orElse(done);
        });
    }

    @Override
    public String confirm(Attempt.Done done, Deadline deadline) {
        return "pressed " + (secret ? "a key" : chord) + (done.label().isEmpty() ? "" : " on " + done.label());
    }
}
