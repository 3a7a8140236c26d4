package dev.plumbline.specs.model;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Tells which scenario of an earlier version each scenario of a later one continues. */
final class Lineage {
    static final int NEW = -1;

    private final List<Scenario> earlier;
    private final List<Scenario> later;
    private final int[] origins;
    private final boolean[] continued;

    Lineage(List<Scenario> earlier, List<Scenario> later) {
        this.earlier = earlier;
        this.later = later;
        origins = new int[later.size()];
        continued = new boolean[earlier.size()];
        Arrays.fill(origins, NEW);
        // Whole matches come first, so that scenarios which share a name are not mixed up.
        pair(scenario -> scenario.name() + "\n" + scenario.text());
        pair(scenario -> Titles.key(scenario.name()));
        pair(scenario -> Titles.squeeze(scenario.text()));
    }

    /** The index in the earlier version, or {@link #NEW}. */
    int originOf(int laterIndex) {
        return origins[laterIndex];
    }

    boolean isContinued(int earlierIndex) {
        return continued[earlierIndex];
    }

    /** The new scenario that stands where each dropped one stood, by the index of the dropped one. */
    Map<Integer, Scenario> standIns() {
        Map<Integer, Scenario> standIns = new HashMap<>();
        int next = 0;
        for (int i = 0; i < origins.length; i++) {
            if (origins[i] != NEW) {
                next = origins[i] + 1;
            } else if (next < continued.length && !continued[next]) {
                standIns.put(next++, later.get(i));
            }
        }
        return standIns;
    }

    private void pair(Function<Scenario, String> likeness) {
        Map<String, Deque<Integer>> waiting = new HashMap<>();
        for (int i = 0; i < continued.length; i++) {
            if (!continued[i]) {
                waiting.computeIfAbsent(likeness.apply(earlier.get(i)), _ -> new ArrayDeque<>())
                        .add(i);
            }
        }
        waiting.remove("");
        for (int i = 0; i < origins.length && !waiting.isEmpty(); i++) {
            Deque<Integer> alike = origins[i] == NEW ? waiting.get(likeness.apply(later.get(i))) : null;
            if (alike != null && !alike.isEmpty()) {
                origins[i] = alike.removeFirst();
                continued[origins[i]] = true;
            }
        }
    }
}
