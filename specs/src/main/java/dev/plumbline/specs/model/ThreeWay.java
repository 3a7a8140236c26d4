package dev.plumbline.specs.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Merges the truth's and a delta's version of one requirement from their common base. The statement and each scenario
 * are units: two edits inside one unit are never mixed, since steps that merge by line can still contradict each other.
 */
final class ThreeWay {
    /** One scenario across the three versions: by its index in the base, or else by its name. */
    private record Slot(int origin, String newName, int repeat) {}

    private enum Side {
        TRUTH,
        DELTA,
        NEITHER
    }

    private final Requirement base;
    private final Requirement truth;
    private final Requirement delta;
    private final List<Conflict> conflicts = new ArrayList<>();
    private final Requirement merged;

    ThreeWay(Requirement base, Requirement truth, Requirement delta) {
        this.base = base;
        this.truth = truth;
        this.delta = delta;
        merged = base.isWrittenLike(truth) && truth.isWrittenLike(delta)
                ? truth
                : new Requirement(delta.name(), statement(), scenarios(), delta.span());
    }

    /** Of no use while there are {@link #conflicts}. */
    Requirement merged() {
        return merged;
    }

    List<Conflict> conflicts() {
        return conflicts;
    }

    private String statement() {
        Side side = choose(base.statement(), truth.statement(), delta.statement());
        if (side == Side.NEITHER) {
            conflicts.add(new Conflict(
                    "The text of '" + delta.name() + "'", delta.span().line(), truth.statement(), delta.statement()));
        }
        return side == Side.DELTA ? delta.statement() : truth.statement();
    }

    private List<Scenario> scenarios() {
        var toTruth = new Lineage(base.scenarios(), truth.scenarios());
        var toDelta = new Lineage(base.scenarios(), delta.scenarios());
        Map<Slot, Scenario> inTruth = slots(truth, toTruth);
        Map<Slot, Scenario> inDelta = slots(delta, toDelta);
        List<Scenario> scenarios = new ArrayList<>();
        Map<String, Slot> named = new HashMap<>();
        for (Slot slot : reorders(inDelta) ? weave(inDelta, inTruth) : weave(inTruth, inDelta)) {
            Scenario chosen = scenario(slot, inTruth.get(slot), inDelta.get(slot));
            if (chosen == null) {
                continue;
            }
            scenarios.add(chosen);
            Slot twin = named.putIfAbsent(Titles.key(chosen.name()), slot);
            if (twin != null && !hasBoth(inTruth, slot, twin) && !hasBoth(inDelta, slot, twin)) {
                boolean fromTruth = chosen.equals(inTruth.get(slot));
                conflict(chosen, inTruth.get(fromTruth ? slot : twin), inDelta.get(fromTruth ? twin : slot));
            }
        }
        checkRewrites(toTruth.standIns(), toDelta.standIns());
        return scenarios;
    }

    private @Nullable Scenario scenario(Slot slot, @Nullable Scenario inTruth, @Nullable Scenario inDelta) {
        Scenario inBase = slot.origin() == Lineage.NEW ? null : base.scenarios().get(slot.origin());
        Side side = choose(text(inBase), text(inTruth), text(inDelta));
        Scenario named = inDelta == null ? inTruth : inDelta;
        if (side == Side.NEITHER && named != null) {
            conflict(named, inTruth, inDelta);
        }
        return side == Side.DELTA ? inDelta : inTruth;
    }

    /** Where a title is all that a scenario says, as in spec-box, rewording it looks like a drop and an addition. */
    private void checkRewrites(Map<Integer, Scenario> inTruth, Map<Integer, Scenario> inDelta) {
        if (inTruth.isEmpty() || inDelta.isEmpty()) {
            return;
        }
        Set<String> truthNames = names(truth);
        Set<String> deltaNames = names(delta);
        inDelta.forEach((origin, ours) -> {
            Scenario theirs = inTruth.get(origin);
            if (theirs != null
                    && !truthNames.contains(Titles.key(ours.name()))
                    && !deltaNames.contains(Titles.key(theirs.name()))) {
                conflict(base.scenarios().get(origin), theirs, ours);
            }
        });
    }

    private void conflict(Scenario named, @Nullable Scenario inTruth, @Nullable Scenario inDelta) {
        conflicts.add(new Conflict(
                "The scenario '" + named.name() + "' of '" + delta.name() + "'",
                (inDelta == null ? delta.span() : inDelta.span()).line(),
                inTruth == null ? Conflict.REMOVED : inTruth.span().text(),
                inDelta == null ? Conflict.REMOVED : inDelta.span().text()));
    }

    /** Whose text stands. An empty text is a unit that is not there, and an edit of words beats one of layout. */
    private static Side choose(String base, String truth, String delta) {
        if (Titles.sameLines(delta, base) || Titles.sameLines(delta, truth)) {
            return Side.TRUTH;
        }
        if (Titles.sameLines(truth, base)) {
            return Side.DELTA;
        }
        if (Titles.sameWords(delta, base) || Titles.sameWords(delta, truth)) {
            return Side.TRUTH;
        }
        return Titles.sameWords(truth, base) || buildsOn(base, truth, delta) ? Side.DELTA : Side.NEITHER;
    }

    /** Whether the delta has every line that the truth gained, and none of those that they replaced. */
    private static boolean buildsOn(String base, String truth, String delta) {
        Set<String> gained = lines(truth);
        gained.removeAll(lines(base));
        Set<String> lost = lines(base);
        lost.removeAll(lines(truth));
        Set<String> offered = lines(delta);
        return !gained.isEmpty()
                && lost.size() <= gained.size()
                && offered.containsAll(gained)
                && lost.stream().noneMatch(offered::contains);
    }

    private static Set<String> lines(String text) {
        return text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static String text(@Nullable Scenario scenario) {
        return scenario == null
                ? ""
                : (scenario.planned() ? "(planned) " : "") + scenario.name() + "\n" + scenario.text();
    }

    private static Set<String> names(Requirement requirement) {
        return requirement.scenarios().stream()
                .map(scenario -> Titles.key(scenario.name()))
                .collect(Collectors.toSet());
    }

    /** Whether that side itself gives both scenarios one name. */
    private static boolean hasBoth(Map<Slot, Scenario> side, Slot one, Slot other) {
        Scenario first = side.get(one);
        Scenario second = side.get(other);
        return first != null && second != null && Titles.key(first.name()).equals(Titles.key(second.name()));
    }

    private static Map<Slot, Scenario> slots(Requirement version, Lineage lineage) {
        Map<Slot, Scenario> slots = new LinkedHashMap<>();
        Map<String, Integer> repeats = new HashMap<>();
        for (int i = 0; i < version.scenarios().size(); i++) {
            Scenario scenario = version.scenarios().get(i);
            String name = lineage.originOf(i) == Lineage.NEW ? Titles.key(scenario.name()) : "";
            int repeat = name.isEmpty() ? 0 : repeats.merge(name, 1, Integer::sum);
            slots.put(new Slot(lineage.originOf(i), name, repeat), scenario);
        }
        return slots;
    }

    private static boolean reorders(Map<Slot, Scenario> side) {
        List<Integer> origins = side.keySet().stream()
                .map(Slot::origin)
                .filter(origin -> origin != Lineage.NEW)
                .toList();
        return !origins.equals(origins.stream().sorted().toList());
    }

    /** The slots of {@code leading} in its order; one that only {@code other} has goes before its next shared one. */
    private static List<Slot> weave(Map<Slot, Scenario> leading, Map<Slot, Scenario> other) {
        Map<Slot, List<Slot>> inFrontOf = new HashMap<>();
        List<Slot> pending = new ArrayList<>();
        for (Slot slot : other.keySet()) {
            if (leading.containsKey(slot)) {
                inFrontOf.put(slot, pending);
                pending = new ArrayList<>();
            } else {
                pending.add(slot);
            }
        }
        List<Slot> order = new ArrayList<>();
        for (Slot slot : leading.keySet()) {
            order.addAll(inFrontOf.getOrDefault(slot, List.of()));
            order.add(slot);
        }
        order.addAll(pending);
        return order;
    }
}
