package dev.plumbline.specs.model;

import java.util.List;
import java.util.stream.Stream;

/**
 * One rule of a capability, in any format.
 *
 * @param statement its own text, without its scenarios
 * @param span all of it in its file, with no white space at the end
 */
public record Requirement(String name, String statement, List<Scenario> scenarios, Span span) {
    boolean statesTheSameAs(Requirement other) {
        return Titles.squeeze(statement).equals(Titles.squeeze(other.statement));
    }

    boolean readsTheSameAs(Requirement other) {
        return statesTheSameAs(other) && scenarioContents().equals(other.scenarioContents());
    }

    /** Layout counts here, since it can matter in a code block; only the kind of line break does not. */
    boolean isWrittenLike(Requirement other) {
        return lines().equals(other.lines());
    }

    private List<String> lines() {
        Stream<String> examples = scenarios.stream().flatMap(scenario -> Stream.of(scenario.name(), scenario.text()));
        return Stream.concat(Stream.of(statement), examples)
                .flatMap(String::lines)
                .toList();
    }

    List<String> scenarioContents() {
        return scenarios.stream().map(Scenario::content).toList();
    }
}
