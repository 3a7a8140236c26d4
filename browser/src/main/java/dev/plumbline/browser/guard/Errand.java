package dev.plumbline.browser.guard;

import static java.util.Objects.requireNonNull;

import dev.plumbline.browser.act.Outcome;
import dev.plumbline.browser.script.Batch;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Spelling;
import dev.plumbline.core.command.Verb;
import java.util.List;
import java.util.Optional;

/**
 * A command, as far as the guard needs to know it.
 *
 * @param verb its record
 * @param acts whether it works the page, as opposed to reading it or setting the browser up
 * @param address the page that it opens, if it names one
 */
public record Errand(Record verb, boolean acts, Optional<String> address) {
    String name() {
        return Batch.nameOf(requireNonNull(verb.getClass().getAnnotation(Verb.class)));
    }

    boolean isScript() {
        return name().equals("eval") || (observes() && words().stream().anyMatch(word -> word.startsWith("--js")));
    }

    /** Whether it is there to check something, which no request that is sent in its place would do. */
    boolean observes() {
        return name().equals("wait") || name().equals("expect");
    }

    /** An answer to a dialog belongs to the action that raised it. */
    boolean startsAfresh() {
        return isScript() || (acts && !observes() && !name().startsWith("dialog"));
    }

    boolean moved(Reply reply) {
        return reply instanceof Outcome outcome && outcome.url() != null;
    }

    /** Options such as the timeout may differ. */
    boolean repeats(Errand earlier) {
        return name().equals(earlier.name()) && words().equals(earlier.words());
    }

    private List<String> words() {
        return Spelling.of(
                verb,
                (component, value) ->
                        Optional.of(value).filter(_ -> component.getDeclaringRecord() != SessionOptions.class));
    }
}
