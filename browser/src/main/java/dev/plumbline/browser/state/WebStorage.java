package dev.plumbline.browser.state;

import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The localStorage or sessionStorage of an origin that the tab shows. No script runs, so a page cannot disguise it. */
public record WebStorage(Channel tab, String origin, Area area) {
    public enum Area {
        LOCAL,
        SESSION
    }

    public record Item(String name, String value) {}

    public static WebStorage shownIn(Channel tab, Area area, Deadline deadline) {
        String origin = tab.call("Page.getFrameTree", Map.of(), deadline)
                .at("/frameTree/frame/securityOrigin")
                .asString("");
        if (!origin.matches("(https?|file)://.*")) {
            throw new PlumbException(
                    "BROWSER_NO_ORIGIN", "The tab shows no page that has storage.", "Open one, or add --origin URL.");
        }
        return new WebStorage(tab, origin, area);
    }

    public List<Item> items(Deadline deadline) {
        return await(send("getDOMStorageItems", Map.of()), deadline)
                .path("entries")
                .valueStream()
                .map(entry -> new Item(entry.path(0).asString(""), entry.path(1).asString("")))
                .sorted(Comparator.comparing(Item::name))
                .toList();
    }

    public void set(List<Item> items, Deadline deadline) {
        items.stream()
                .map(item -> send("setDOMStorageItem", Map.of("key", item.name(), "value", item.value())))
                .toList()
                .forEach(reply -> await(reply, deadline));
        // Chrome says nothing of a value that did not fit.
        Map<String, String> stored =
                items(deadline).stream().collect(Collectors.toMap(Item::name, Item::value, (first, _) -> first));
        Set<String> seen = new HashSet<>();
        for (Item item : items.reversed()) {
            if (seen.add(item.name()) && !item.value().equals(stored.get(item.name()))) {
                throw refused("'" + item.name() + "' was not stored");
            }
        }
    }

    /** Removes one key, or all, and counts what is gone. */
    public int remove(@Nullable String key, Deadline deadline) {
        int before = items(deadline).size();
        await(key == null ? send("clear", Map.of()) : send("removeDOMStorageItem", Map.of("key", key)), deadline);
        return before - items(deadline).size();
    }

    /** As in "localStorage of http://localhost:3000". */
    public String description() {
        return Names.of(area) + "Storage of " + origin;
    }

    private CompletableFuture<JsonNode> send(String method, Map<String, String> arguments) {
        Map<String, Object> parameters = new HashMap<>(arguments);
        parameters.put("storageId", Map.of("securityOrigin", origin, "isLocalStorage", area == Area.LOCAL));
        return tab.send("DOMStorage." + method, parameters);
    }

    private JsonNode await(CompletableFuture<JsonNode> reply, Deadline deadline) {
        try {
            return deadline.await(reply);
        } catch (CdpException e) {
            tab.check();
            throw refused(String.valueOf(e.getMessage()));
        }
    }

    private PlumbException refused(String why) {
        return new PlumbException(
                "BROWSER_STORAGE_REFUSED",
                "In the " + description() + ": " + why + ".",
                "An origin holds about 5 million characters, and a sandboxed page none.");
    }
}
