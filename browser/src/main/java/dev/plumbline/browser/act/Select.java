package dev.plumbline.browser.act;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Chooses options by label or value, in a native {@code select} or an ARIA widget, and reads the choice back. */
public final class Select implements Action {
    static final String MISSING = "BROWSER_OPTION_MISSING";

    /** Options often arrive late, but a misspelt one should not cost the whole timeout. */
    private static final Duration TIME_FOR_OPTIONS = Duration.ofSeconds(2);

    private final List<String> wanted;
    private @Nullable Deadline patience;
    private List<String> chosen = List.of();

    public Select(List<String> wanted) {
        this.wanted = wanted;
    }

    @Override
    public Attempt attempt(Page page, Element element, Deadline deadline) {
        JsonNode answer = element.world().call("select", deadline, element.ref(), wanted);
        Optional<Attempt> obstacle = Attempt.obstacle(answer);
        if (obstacle.isPresent()) {
            return obstacle.get() instanceof Attempt.Refused(String code, String message, String fix)
                            && code.equals(MISSING)
                            && isPatient(deadline)
                    ? new Attempt.Blocked(message, fix)
                    : obstacle.get();
        }
        if (answer.has("chosen")) {
            chosen = answer.path("chosen").valueStream().map(JsonNode::asString).toList();
        } else {
            var widget = new Listbox(page, element, deadline);
            chosen = wanted.stream()
                    .map(option -> widget.choose(option, patience(deadline)))
                    .toList();
        }
        return new Attempt.Done(element, answer.path("label").asString());
    }

    @Override
    public String confirm(Attempt.Done done, Deadline deadline) {
        String choice = chosen.stream().map(Json::compact).collect(joining(", ")) + " in " + done.label();
        Optional<JsonNode> found = done.readBack("selection", deadline);
        if (found.isEmpty()) {
            return "chose " + choice + done.unread();
        }
        if (!found.get().path("held").asBoolean()) {
            throw new PlumbException(
                    "BROWSER_SELECT_MISMATCH",
                    "After the choice of " + choice + ", it shows "
                            + Json.compact(found.get().path("shown")) + ".",
                    "The page refused or undid the choice. Take a snapshot to see why.");
        }
        return "selected " + choice;
    }

    private boolean isPatient(Deadline deadline) {
        if (patience == null) {
            patience = patience(deadline);
        }
        return !patience.isExpired();
    }

    /** Ends before the deadline, so that the error is the list of options and not a timeout. */
    private static Deadline patience(Deadline deadline) {
        return deadline.within(TIME_FOR_OPTIONS).within(deadline.remaining().dividedBy(2));
    }
}
