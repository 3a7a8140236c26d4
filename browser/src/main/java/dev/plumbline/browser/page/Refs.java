package dev.plumbline.browser.page;

import dev.plumbline.core.Deadline;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/**
 * Numbers a session's refs, never twice, and knows which document holds each. The elements themselves stay in the
 * page. Used by one command at a time.
 */
public final class Refs {
    /** Each run of numbers by its first. */
    private final TreeMap<Long, World> owners = new TreeMap<>();

    /** The last number of each world that was seen here. A world forgets later ones, whose reply was given up on. */
    private final Map<World, Long> confirmed = new HashMap<>();

    private long next = 1;

    /** Calls a page function that walks the document and may issue refs, again while it uncovers closed roots. */
    public JsonNode survey(World world, String function, Deadline deadline, Object... arguments) {
        while (true) {
            JsonNode reply = world.call(
                    "survey", deadline, function, next, confirmed.getOrDefault(world, 0L), List.of(arguments));
            long after = reply.path("next").asLong();
            if (after > next) {
                owners.values().removeIf(owner -> !owner.isAlive());
                confirmed.keySet().removeIf(owner -> !owner.isAlive());
                owners.put(next, world);
                confirmed.put(world, after - 1);
                next = after;
            }
            if (!reply.path("suspects").asBoolean() || !world.discovery().findClosedRoots(deadline)) {
                return reply.path("value");
            }
        }
    }

    public boolean wasIssued(long ref) {
        return ref > 0 && ref < next;
    }

    /** The only living document that can hold the ref. Whether it still does is for its script to say. */
    public Optional<World> owner(long ref) {
        return Optional.ofNullable(owners.floorEntry(ref))
                .map(Map.Entry::getValue)
                .filter(world -> world.isAlive() && ref <= confirmed.getOrDefault(world, 0L));
    }
}
