package dev.plumbline.specs.model;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One rule of a capability, in any format.
 *
 * @param statement its own text, without its scenarios; empty in a format that has none
 * @param span all of it in its file, with no white space at the end
 */
public record Requirement(String name, String statement, List<Scenario> scenarios, Span span) {
    boolean statesTheSameAs(Requirement other) {
        return Titles.sameWords(statement, other.statement);
    }

    boolean readsTheSameAs(Requirement other) {
        return isWrittenLike(other)
                || (statesTheSameAs(other) && scenarioContents().equals(other.scenarioContents()));
    }

    boolean isWrittenLike(Requirement other) {
        return Titles.sameLines(statement, other.statement)
                && scenarios.size() == other.scenarios.size()
                && IntStream.range(0, scenarios.size())
                        .allMatch(i -> scenarios.get(i).isWrittenLike(other.scenarios.get(i)));
    }

    List<String> scenarioContents() {
        return scenarios.stream().map(Scenario::content).toList();
    }

    Requirement named(String otherName) {
        return new Requirement(otherName, statement, scenarios, span);
    }

    Requirement with(List<Scenario> otherScenarios) {
        return new Requirement(name, statement, List.copyOf(otherScenarios), span);
    }
}
