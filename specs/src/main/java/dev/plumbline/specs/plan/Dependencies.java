package dev.plumbline.specs.plan;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Decides, task by task, which earlier tasks each must wait for. A needless wait costs minutes and a missing one a
 * broken merge, so every doubt is a wait.
 */
final class Dependencies {
    /** @param alone whether nothing may run beside it */
    private record Node(
            String id, int position, boolean alone, Footprint footprint, Vocabulary vocabulary, BitSet references) {
        boolean isTiedTo(Node other) {
            return alone || other.alone || footprint.overlaps(other.footprint) || names(other) || other.names(this);
        }

        private boolean names(Node other) {
            return references.get(other.position) || vocabulary.names(other.vocabulary);
        }
    }

    private final References references;
    private final List<Node> earlier = new ArrayList<>();

    Dependencies(List<Section> tasks) {
        references = new References(tasks);
    }

    /** Takes the plan's next task, and gives the ids that it waits for. */
    List<String> add(
            Section task, DeclaredFiles files, Interfaces interfaces, boolean needsPerson, boolean suppliesCode) {
        var footprint = new Footprint(files.paths());
        var node = new Node(
                task.id(),
                earlier.size(),
                needsPerson || !files.complete() || footprint.changesTheBuild(),
                footprint,
                new Vocabulary(task.body(), files.paths(), interfaces, suppliesCode),
                references.of(task, earlier.size(), interfaces));
        List<String> waitsFor =
                earlier.stream().filter(node::isTiedTo).map(Node::id).toList();
        earlier.add(node);
        return waitsFor;
    }
}
