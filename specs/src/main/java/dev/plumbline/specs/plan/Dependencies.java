package dev.plumbline.specs.plan;

import java.util.ArrayList;
import java.util.List;

/** Decides, task by task, which earlier tasks each must wait for. */
final class Dependencies {
    private record Node(Section section, List<String> files, boolean alone) {
        boolean names(Node other) {
            String text = section.body().text();
            return other.files.stream().anyMatch(text::contains) || text.contains("Task " + other.section.id());
        }
    }

    private final List<Node> earlier = new ArrayList<>();

    List<String> add(Section section, DeclaredFiles files, Interfaces interfaces, boolean needsPerson) {
        var node = new Node(section, files.paths(), needsPerson || files.paths().isEmpty());
        List<String> waitsFor = earlier.stream()
                .filter(other -> node.alone
                        || other.alone
                        || !interfaces.consumes().isEmpty()
                        || node.names(other)
                        || other.names(node))
                .map(other -> other.section.id())
                .toList();
        earlier.add(node);
        return waitsFor;
    }
}
