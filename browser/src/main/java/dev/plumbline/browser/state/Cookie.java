package dev.plumbline.browser.state;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.data.Json;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A cookie as Playwright's storage state spells it.
 *
 * @param domain with a leading dot if it is also for subdomains
 * @param expires in seconds since 1970, or -1 for one that ends with the browser
 * @param sameSite Strict, Lax or None
 * @param partitionKey the top-level site of a partitioned cookie
 */
public record Cookie(
        String name,
        String value,
        String domain,
        String path,
        double expires,
        boolean httpOnly,
        boolean secure,
        String sameSite,
        @Nullable String partitionKey,
        @JsonProperty("_crHasCrossSiteAncestor") @Nullable Boolean crossSiteAncestor) {
    public static final double SESSION = -1;

    static Cookie fromChrome(JsonNode cookie) {
        JsonNode partition = cookie.path("partitionKey");
        return new Cookie(
                cookie.path("name").asString(""),
                cookie.path("value").asString(""),
                cookie.path("domain").asString(""),
                cookie.path("path").asString("/"),
                cookie.path("expires").asDouble(SESSION),
                cookie.path("httpOnly").asBoolean(false),
                cookie.path("secure").asBoolean(false),
                cookie.path("sameSite").asString("Lax"),
                partition.path("topLevelSite").asString(null),
                partition.isObject() ? partition.path("hasCrossSiteAncestor").asBoolean(true) : null);
    }

    /** The protocol's {@code CookieParam}. */
    ObjectNode forChrome() {
        ObjectNode cookie = Json.object()
                .put("name", name)
                .put("value", value)
                .put("domain", domain)
                .put("path", path)
                .put("expires", expires)
                .put("httpOnly", httpOnly)
                .put("secure", secure);
        // Other browsers save None for "not said", and Chrome drops such a cookie unless it is Secure.
        if (secure || !sameSite.equals("None")) {
            cookie.put("sameSite", sameSite);
        }
        if (partitionKey != null) {
            cookie.putObject("partitionKey")
                    .put("topLevelSite", partitionKey)
                    .put("hasCrossSiteAncestor", requireNonNullElse(crossSiteAncestor, true));
        }
        return cookie;
    }

    public Cookie on(String host) {
        return new Cookie(
                name, value, host, path, expires, httpOnly, secure, sameSite, partitionKey, crossSiteAncestor);
    }

    public Cookie masked() {
        return new Cookie(
                name,
                Redactor.MASK,
                domain,
                path,
                expires,
                httpOnly,
                secure,
                sameSite,
                partitionKey,
                crossSiteAncestor);
    }

    /** Whether it is for this domain or one below it. */
    public boolean isUnder(String parent) {
        return ("." + domain).endsWith("." + parent.replaceFirst("^\\.", "").toLowerCase(Locale.ROOT));
    }

    public String place() {
        return domain + path;
    }

    public Diagnostic refusal() {
        return Diagnostic.error(
                "BROWSER_COOKIE_REFUSED",
                "Chrome did not take the cookie '" + name + "' for " + place() + ".",
                "Keep name and value within 4,096 bytes and free of ';' and outer spaces, start the path with /,"
                        + " and give a domain without a port.");
    }

    boolean hasExpired() {
        return expires >= 0 && expires <= Instant.now().getEpochSecond();
    }
}
