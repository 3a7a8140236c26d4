package dev.plumbline.browser.network;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.Globs;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A made-up answer to the requests that match.
 *
 * @param method null for any
 * @param response null to abort the request
 */
public record Mock(
        String glob,
        Pattern pattern,
        @Nullable String method,
        @Nullable Response response) {
    private static final int LONGEST_GLOB = 2000;
    private static final int MOST_WILDCARDS = 6;

    public record Response(int status, List<Header> headers, String base64) {}

    /** {@code /api/*} is a path on any origin, and a glob with neither that nor a scheme may start at any slash. */
    public static Mock of(String glob, @Nullable String method, @Nullable Response response) {
        // Matching backtracks at each wildcard, and it runs on the thread that every command waits for.
        if (glob.isBlank() || glob.length() > LONGEST_GLOB || glob.split("\\*+", -1).length > MOST_WILDCARDS + 1) {
            throw invalid("A URL glob has 1 to 2,000 characters and at most 6 wildcards.", "Write one like '/api/*'.");
        }
        if (method != null && !method.matches("[A-Za-z-]+")) {
            throw invalid("'" + method + "' is not an HTTP method.", "Name one, such as POST.");
        }
        String whole;
        if (glob.startsWith("*")) {
            whole = glob.replaceFirst("^\\*+", "**");
        } else if (glob.startsWith("/")) {
            whole = "{http,https}://*" + glob;
        } else {
            whole = glob.matches("[^/]+://.*") ? glob : "**/" + glob;
        }
        // Chrome ends a bare origin with a slash.
        Pattern pattern = Globs.exact(whole.matches("[^/]+://[^/]*[^/*]") ? whole + "/" : whole);
        return new Mock(glob, pattern, method == null ? null : method.toUpperCase(Locale.ROOT), response);
    }

    public static PlumbException invalid(String message, String fix) {
        return PlumbException.usage("BROWSER_MOCK_INVALID", message, fix);
    }

    /** A URL matches with its query or without. */
    boolean matches(String requestMethod, String url) {
        return (method == null || method.equalsIgnoreCase(requestMethod))
                && (pattern.matcher(url.split("\\?", 2)[0]).matches()
                        || pattern.matcher(url).matches());
    }

    int size() {
        return response == null ? 0 : response.base64().length() / 4 * 3;
    }
}
