package dev.plumbline.workflow.roles;

import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.store.Change;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The exceptions to a change's proof, as delivery sees them. */
public final class Exceptions {
    private Exceptions() {}

    public static List<String> withoutRuling(Change change) {
        Set<String> ruled = Optional.ofNullable(change.facts().review()).stream()
                .flatMap(review -> review.rulings().stream())
                .map(Facts.Ruling::item)
                .collect(Collectors.toSet());
        return Item.toRule(change).stream()
                .map(Item::text)
                .filter(text -> !ruled.contains(text))
                .toList();
    }
}
