package dev.plumbline.specs.model;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the author of a delta saw, requirement by requirement.
 *
 * <p>The last commit of the delta would be a wrong base: correcting a typo in it would make its stale copy of a scenario
 * look like an edit, and undo another change. So the base is the truth just before the delta first named the
 * requirement, and it moves on to a later truth only when the delta is seen to have taken in that truth's edits.
 *
 * @param revisions oldest first; empty if there is no history
 * @param certain false if the history is cut off, so that the delta may be older than it seems
 */
record Base(List<Revision> revisions, boolean certain) {
    static final Base UNKNOWN = new Base(List.of(), false);

    /** A version of the delta, with the truth before and at its commit. Each truth is parsed when it is asked for. */
    record Revision(
            Set<String> named, Requirements modified, Supplier<Requirements> before, Supplier<Requirements> truth) {
        static Revision of(Delta delta, Supplier<Requirements> before, Supplier<Requirements> truth) {
            return new Revision(delta.keys(), Requirements.of(delta.modified()), before, truth);
        }
    }

    /** The requirement that the truth called {@code name}, and that the delta modifies as {@code newName}. */
    @Nullable
    Requirement of(String name, String newName) {
        List<Revision> since = since(name);
        Requirement base =
                since.isEmpty() ? null : since.getFirst().before().get().named(name);
        for (Revision revision : since) {
            Requirement truth = revision.truth().get().named(name);
            Requirement delta = revision.modified().named(newName);
            if (truth != null && (base == null || (delta != null && hasTakenIn(base, truth, delta)))) {
                base = truth;
            }
        }
        return base;
    }

    /** All the requirements of the time when the delta first named {@code name}. */
    Requirements around(String name) {
        List<Revision> since = since(name);
        return since.isEmpty() ? Requirements.NONE : since.getFirst().truth().get();
    }

    private List<Revision> since(String name) {
        String key = Titles.key(name);
        int first = revisions.size();
        while (first > 0 && revisions.get(first - 1).named().contains(key)) {
            first--;
        }
        return revisions.subList(first, revisions.size());
    }

    private static boolean hasTakenIn(Requirement base, Requirement truth, Requirement delta) {
        if (base.isWrittenLike(truth)) {
            return true;
        }
        var merge = new ThreeWay(base, truth, delta);
        return merge.conflicts().isEmpty() && merge.merged().readsTheSameAs(delta);
    }
}
