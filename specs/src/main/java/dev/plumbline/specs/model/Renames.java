package dev.plumbline.specs.model;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a delta's renames come to, when one may pass a name on to the next. */
final class Renames {
    /** By the key of the last name. */
    private final Map<String, String> firstNames = new HashMap<>();

    private final Delta delta;

    Renames(Delta delta) {
        this.delta = delta;
        for (Delta.Rename rename : delta.renamed()) {
            String earlier = firstNames.remove(Titles.key(rename.from().name()));
            firstNames.put(
                    Titles.key(rename.to().name()),
                    earlier == null ? rename.from().name() : earlier);
        }
    }

    /** What the requirement that the delta ends up calling {@code name} was called before it. */
    String firstName(String name) {
        return firstNames.getOrDefault(Titles.key(name), name);
    }

    boolean leadsTo(String name) {
        return firstNames.containsKey(Titles.key(name));
    }

    /** Whether the truth is as these renames leave it, so that making them again would fail or undo them. */
    boolean areMadeIn(Requirements truth, Base base) {
        if (firstNames.isEmpty() || !truth.byKey().keySet().containsAll(firstNames.keySet())) {
            return false;
        }
        List<String> givenUp =
                firstNames.values().stream().filter(name -> !leadsTo(name)).toList();
        if (givenUp.isEmpty()) {
            // Names that are only swapped look the same before and after; the content tells.
            return firstNames.entrySet().stream().anyMatch(rename -> {
                Requirement was = base.of(rename.getValue(), rename.getKey());
                Requirement is = truth.byKey().get(rename.getKey());
                return !rename.getKey().equals(Titles.key(rename.getValue()))
                        && was != null
                        && is != null
                        && is.readsTheSameAs(was);
            });
        }
        Requirements added = Requirements.of(delta.added());
        Requirements extended = Requirements.of(delta.extended());
        return givenUp.stream().allMatch(name -> {
            Requirement there = truth.named(name);
            Requirement reused = added.named(name) == null ? extended.named(name) : added.named(name);
            return there == null || (reused != null && there.readsTheSameAs(reused));
        });
    }
}
