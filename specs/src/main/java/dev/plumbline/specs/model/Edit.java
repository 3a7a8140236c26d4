package dev.plumbline.specs.model;

import dev.plumbline.core.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What a merge does to one requirement. {@code before} lies in the truth and {@code after} in the delta. */
public sealed interface Edit {
    /** The requirement's name once the edit is made. */
    String name();

    String describe();

    default List<Scenario> scenariosToProve() {
        return List.of();
    }

    record Add(Requirement after) implements Edit {
        @Override
        public String name() {
            return after.name();
        }

        @Override
        public String describe() {
            return "added " + name();
        }

        @Override
        public List<Scenario> scenariosToProve() {
            return after.scenarios();
        }
    }

    /**
     * Each of {@code after}'s scenarios is either the very object that {@code before} has, whose text must stay as it
     * is, or one from the delta. {@code after}'s own span is the delta's, and only tells where it was asked for.
     */
    record Replace(Requirement before, Requirement after) implements Edit {
        @Override
        public String name() {
            return after.name();
        }

        @Override
        public String describe() {
            Set<String> kept = after.scenarios().stream()
                    .map(scenario -> Titles.key(scenario.name()))
                    .collect(Collectors.toSet());
            List<String> dropped = before.scenarios().stream()
                    .map(Scenario::name)
                    .filter(name -> !kept.contains(Titles.key(name)))
                    .toList();
            return "modified " + name()
                    + (before.name().equals(name()) ? "" : " (was " + before.name() + ")")
                    + (dropped.isEmpty()
                            ? ""
                            : ", dropping " + Names.count(dropped.size(), "scenario") + ": "
                                    + String.join(", ", dropped));
        }

        @Override
        public List<Scenario> scenariosToProve() {
            Set<String> known = new HashSet<>(before.scenarioContents());
            List<Scenario> changed = after.scenarios().stream()
                    .filter(scenario -> !known.contains(scenario.content()))
                    .toList();
            return changed.isEmpty() && !after.statesTheSameAs(before) ? after.scenarios() : changed;
        }
    }

    record Rename(Requirement before, String name) implements Edit {
        @Override
        public String describe() {
            return "renamed " + before.name() + " to " + name;
        }
    }

    record Remove(Requirement before) implements Edit {
        @Override
        public String name() {
            return before.name();
        }

        @Override
        public String describe() {
            return "removed " + name();
        }
    }

    /** The truth already says what the delta asks for. */
    record Keep(String name) implements Edit {
        @Override
        public String describe() {
            return "unchanged " + name;
        }
    }
}
