package dev.plumbline.specs.model;

import java.util.List;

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

    List<String> scenarioContents() {
        return scenarios.stream().map(Scenario::content).toList();
    }
}
