package dev.plumbline.browser.picture;

import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.World;
import dev.plumbline.browser.snapshot.Snapshot;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.core.Deadline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Refs drawn over the controls of a region, until it is closed. All are drawn in the main document. */
public final class Labels implements AutoCloseable {
    private static final Pattern REF = Pattern.compile("\\[e(\\d+)]");

    public record Label(long ref, Box box) {}

    private final World document;
    private final List<String> legend;

    private Labels(World document, List<String> legend) {
        this.document = document;
        this.legend = legend;
    }

    public static Labels draw(View tab, Region region, Deadline deadline) {
        Snapshot snapshot = tab.refresh(deadline);
        Map<Long, String> lines = new LinkedHashMap<>();
        Map<World, List<Long>> refsByWorld = new HashMap<>();
        for (String line : snapshot.lines()) {
            Matcher found = REF.matcher(line);
            if (found.find()) {
                long ref = Long.parseLong(found.group(1));
                lines.put(ref, line.substring(0, found.end()).strip());
                tab.page()
                        .refs()
                        .owner(ref)
                        .ifPresent(world -> refsByWorld
                                .computeIfAbsent(world, _ -> new ArrayList<>())
                                .add(ref));
            }
        }
        List<Label> labels = new ArrayList<>();
        refsByWorld.forEach((world, refs) ->
                Attempts.orGiveUp(() -> place(world, refs, region, deadline)).ifPresent(labels::addAll));
        lines.keySet().retainAll(labels.stream().map(Label::ref).collect(Collectors.toSet()));
        deadline.check();
        // Not awaited, so that nothing can fail between drawing and the duty to remove. The capture queues behind it.
        var _ = snapshot.document().send("drawLabels", labels, region.box());
        return new Labels(snapshot.document(), List.copyOf(lines.values()));
    }

    /** The role, name and ref of each labelled control, in snapshot order. */
    public List<String> legend() {
        return legend;
    }

    @Override
    public void close() {
        var _ = document.send("removeLabels");
    }

    private static List<Label> place(World world, List<Long> refs, Region region, Deadline deadline) {
        Function<Box, Optional<Box>> ontoPage = region.layout().from(world.frame(), deadline);
        return world.call("controlBoxes", deadline, refs)
                .valueStream()
                .flatMap(control -> ontoPage
                        .apply(Box.of(control.path("box")))
                        .flatMap(box -> box.within(region.box()))
                        .map(box -> new Label(control.path("ref").asLong(), box))
                        .stream())
                .toList();
    }
}
