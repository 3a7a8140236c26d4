package dev.plumbline.agents.hosts;

import dev.plumbline.core.data.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.cfg.JsonNodeFeature;

/**
 * One entry in a JSON file. Its slot is the keys that lead to it; for an item of a list, the last is the item's text.
 * {@code before} has each container that was empty, by its path, or nothing there for one that was missing.
 */
record JsonEntry(boolean inList) implements Editor {
    private static final String MISSING = "";

    @Override
    public Optional<String> read(String text, List<String> slot) {
        if (text.isBlank()) {
            return Optional.empty();
        }
        requireValid(text);
        return container(text, slot, slot.size() - 1)
                .flatMap(parent -> find(parent, slot, slot.size() - 1).map(parent::valueOf));
    }

    @Override
    public String put(String text, List<String> slot, String content, Map<String, String> before) {
        String edited = text;
        if (text.isBlank()) {
            before.put(path(slot, 0), text);
            edited = "{}\n";
        }
        int last = slot.size() - 1;
        for (int depth = 0; depth <= last; depth++) {
            JsonContainer parent = container(edited, slot, depth).orElseThrow();
            Optional<JsonContainer.Item> found = find(parent, slot, depth);
            if (found.isPresent()) {
                edited = depth == last ? parent.withValue(found.get(), Json.parse(content)) : edited;
                continue;
            }
            if (parent.items().isEmpty()) {
                before.putIfAbsent(path(slot, depth), parent.source());
            }
            if (depth < last) {
                before.put(path(slot, depth + 1), MISSING);
            }
            edited = parent.with(
                    isList(slot, depth) ? null : slot.get(depth),
                    Json.parse(depth == last ? content : isList(slot, depth + 1) ? "[]" : "{}"));
        }
        return edited;
    }

    @Override
    public String remove(String text, List<String> slot, Map<String, String> before) {
        return remove(text, slot, slot.size() - 1, before);
    }

    private String remove(String text, List<String> slot, int depth, Map<String, String> before) {
        JsonContainer parent = container(text, slot, depth).orElseThrow();
        String was = parent.items().size() == 1 ? before.remove(path(slot, depth)) : null;
        if (was == null) {
            return parent.without(find(parent, slot, depth).orElseThrow());
        }
        if (!was.isBlank()) {
            return parent.replacedBy(was);
        }
        return depth == 0 ? was : remove(text, slot, depth - 1, before);
    }

    @Override
    public String fingerprint(String content) {
        return Editor.super.fingerprint(Json.MAPPER
                .writer()
                .with(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
                .writeValueAsString(Json.parse(content)));
    }

    /** The one that the first {@code depth} keys lead to. */
    private Optional<JsonContainer> container(String text, List<String> slot, int depth) {
        Optional<Integer> start = depth == 0
                ? Optional.of(text.length() - text.stripLeading().length())
                : container(text, slot, depth - 1)
                        .flatMap(parent -> parent.member(slot.get(depth - 1)))
                        .map(JsonContainer.Item::valueStart);
        return start.map(offset -> {
            if (text.charAt(offset) != (isList(slot, depth) ? '[' : '{')) {
                throw new Unfit(
                        (depth == 0 ? "The document" : "'" + slot.get(depth - 1) + "'") + " must be "
                                + (isList(slot, depth) ? "a list." : "an object."),
                        "Correct it.");
            }
            return JsonContainer.at(text, offset);
        });
    }

    private Optional<JsonContainer.Item> find(JsonContainer parent, List<String> slot, int depth) {
        return isList(slot, depth)
                ? parent.items().stream()
                        .filter(item ->
                                Json.parse(parent.valueOf(item)).asString("").equals(slot.getLast()))
                        .findFirst()
                : parent.member(slot.get(depth));
    }

    private boolean isList(List<String> slot, int depth) {
        return inList && depth == slot.size() - 1;
    }

    private static String path(List<String> slot, int depth) {
        return "/" + String.join("/", slot.subList(0, depth));
    }

    private static void requireValid(String text) {
        try {
            var _ = Json.parse(text);
        } catch (JacksonException e) {
            throw new Unfit(
                    "This is not valid JSON: " + e.getOriginalMessage()
                            + (e.getLocation() == null
                                    ? ""
                                    : " (line " + e.getLocation().getLineNr() + ")") + ".",
                    "Correct it. JSON has no comments, and no comma after a last item.");
        }
    }
}
