package dev.plumbline.browser.state;

import dev.plumbline.browser.network.Origins;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.TextFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * Reads a storage-state file, or the bare list of cookies that Playwright, Puppeteer and cookie editors export. No
 * message quotes a value, since any may be a secret.
 */
public final class StateFile {
    private final Path file;
    private final JsonNode root;

    public StateFile(Path file) {
        this.file = file;
        try {
            root = Json.parse(TextFiles.read(file));
        } catch (JacksonException e) {
            String line =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
            throw invalid("This is not valid JSON" + line + ".");
        }
    }

    public StorageState state() {
        if (!root.isArray() && !root.has("cookies") && !root.has("origins")) {
            throw invalid("The file has neither \"cookies\" nor \"origins\".");
        }
        return new StorageState(
                each(root.isArray() ? root : root.path("cookies"), "cookies", this::cookie),
                each(root.path("origins"), "origins", this::origin));
    }

    /** What Playwright saves on request and this does not load. */
    public List<String> unsupportedParts() {
        return Stream.of("indexedDB", "opfs", "credentials")
                .filter(part -> root.findValues(part).stream().anyMatch(value -> !value.isEmpty()))
                .toList();
    }

    private Cookie cookie(JsonNode cookie, String where) {
        Optional<String> origin = Origins.of(cookie.path("url").asString(""));
        String domain = origin.isPresent() && !cookie.hasNonNull("domain")
                ? Origins.host(origin.get())
                : text(cookie, "domain", where);
        JsonNode partition = cookie.path("partitionKey");
        JsonNode ancestor =
                partition.isObject() ? partition.path("hasCrossSiteAncestor") : cookie.path("_crHasCrossSiteAncestor");
        return new Cookie(
                text(cookie, "name", where),
                text(cookie, "value", where),
                domain.strip().toLowerCase(Locale.ROOT),
                cookie.hasNonNull("path") ? text(cookie, "path", where) : "/",
                expiry(cookie, where),
                cookie.path("httpOnly").asBoolean(false),
                cookie.path("secure").asBoolean(origin.orElse("").startsWith("https")),
                sameSite(cookie, where),
                (partition.isObject() ? partition.path("topLevelSite") : partition)
                        .stringValueOpt()
                        .orElse(null),
                ancestor.isBoolean() ? ancestor.asBoolean() : null);
    }

    private double expiry(JsonNode cookie, String where) {
        JsonNode expires = Stream.of("expires", "expirationDate", "expiry")
                .filter(cookie::hasNonNull)
                .map(cookie::path)
                .findFirst()
                .orElse(null);
        double seconds = expires == null
                ? Cookie.SESSION
                : expires.asDoubleOpt()
                        .orElseThrow(() -> invalid(where + ".expires must be seconds since 1970, or -1."));
        return seconds > 0 ? seconds : Cookie.SESSION;
    }

    private String sameSite(JsonNode cookie, String where) {
        return switch (cookie.path("sameSite").stringValueOpt().orElse("").toLowerCase(Locale.ROOT)) {
            case "strict" -> "Strict";
            case "lax", "unspecified", "" -> "Lax";
            case "none", "no_restriction" -> "None";
            default -> throw invalid(where + ".sameSite must be Strict, Lax or None.");
        };
    }

    private StorageState.Origin origin(JsonNode origin, String where) {
        return new StorageState.Origin(
                Origins.of(text(origin, "origin", where).strip())
                        .orElseThrow(() -> invalid(where + ".origin must start with http:// or https://.")),
                each(
                        origin.path("localStorage"),
                        where + ".localStorage",
                        (item, at) -> new WebStorage.Item(text(item, "name", at), text(item, "value", at))));
    }

    private <T> List<T> each(JsonNode list, String where, BiFunction<JsonNode, String, T> read) {
        if (!list.isArray() && !list.isMissingNode() && !list.isNull()) {
            throw invalid(where + " must be a list.");
        }
        return IntStream.range(0, list.size())
                .mapToObj(index -> read.apply(list.path(index), where + "[" + index + "]"))
                .toList();
    }

    private String text(JsonNode owner, String field, String where) {
        if (!owner.hasNonNull(field) || !owner.path(field).isValueNode()) {
            throw invalid(where + " needs \"" + field + "\" as text.");
        }
        return owner.path(field).asString();
    }

    private PlumbException invalid(String message) {
        String fix = "Correct it, or save it again with 'plumb browser state save' or Playwright's storageState().";
        return new PlumbException(
                Diagnostic.error("BROWSER_STATE_INVALID", message, fix).at(file.toString()));
    }
}
