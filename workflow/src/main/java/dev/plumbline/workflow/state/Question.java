package dev.plumbline.workflow.state;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.data.Default;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Something that the planner could not decide alone.
 *
 * @param options by their keys, such as A and B
 * @param recommendation an option's key or free text; the plan is written for it
 */
public record Question(
        String id,
        @Default("p1") Priority priority,
        String text,
        Map<String, String> options,
        @Nullable String recommendation) {

    public enum Priority {
        /** Halts the change, whatever the autonomy. */
        P0,
        /** Is put to the person at a gate, if there is one. */
        P1,
        /** Is only recorded. */
        P2
    }

    /** An option's key as its text; any other answer as it is. */
    public String spelledOut(String answer) {
        return options.entrySet().stream()
                .filter(option -> option.getKey().equalsIgnoreCase(answer.strip()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(answer.strip());
    }

    public String describe() {
        return id + " (" + priority.name() + "): " + text
                + options.entrySet().stream()
                        .map(option -> " " + option.getKey() + ") " + option.getValue())
                        .collect(joining())
                + (recommendation == null ? "" : " Recommended: " + recommendation);
    }

    boolean isRecommended(String answer) {
        return recommendation != null && spelledOut(recommendation).equalsIgnoreCase(answer);
    }
}
