package dev.plumbline.specs.model;

import dev.plumbline.core.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
            var lineage = new Lineage(before.scenarios(), after.scenarios());
            var summary = new StringBuilder("modified " + name());
            if (!before.name().equals(name())) {
                summary.append(" (was " + before.name() + ")");
            }
            for (int i = 0; i < after.scenarios().size(); i++) {
                String now = after.scenarios().get(i).name();
                String was = lineage.originOf(i) == Lineage.NEW
                        ? now
                        : before.scenarios().get(lineage.originOf(i)).name();
                if (!was.equals(now)) {
                    summary.append(", renaming scenario " + was + " to " + now);
                }
            }
            List<String> dropped = IntStream.range(0, before.scenarios().size())
                    .filter(i -> !lineage.isContinued(i))
                    .mapToObj(i -> before.scenarios().get(i).name())
                    .toList();
            if (!dropped.isEmpty()) {
                summary.append(
                        ", dropping " + Names.count(dropped.size(), "scenario") + ": " + String.join(", ", dropped));
            }
            return summary.toString();
        }

        /** The texts of the truth that are no longer there afterwards. */
        List<String> overwritten() {
            Set<String> kept = new HashSet<>(after.scenarioContents());
            return Stream.concat(
                            after.statesTheSameAs(before) ? Stream.empty() : Stream.of(before.statement()),
                            before.scenarios().stream()
                                    .filter(scenario -> !kept.contains(scenario.content()))
                                    .map(scenario -> scenario.span().text()))
                    .toList();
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
