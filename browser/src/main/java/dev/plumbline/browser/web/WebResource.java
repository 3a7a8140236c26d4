package dev.plumbline.browser.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.plumbline.browser.network.Origins;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Proxies;
import dev.plumbline.core.Redactor;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Proxy;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Connection;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jspecify.annotations.Nullable;

/** What one plain GET brought, with no browser and none of the user's cookies. */
public final class WebResource {
    public static final String FAILED = "BROWSER_READ_FAILED";

    private static final int LARGEST = 10 << 20;
    private static final int SNIFFED = 1024;
    private static final Pattern TEXT_TYPE = Pattern.compile(
            "text/.*|.*[/+](json|xml|yaml)|application/(x-)?(javascript|ecmascript|ndjson|yaml|toml|sql|sh)");

    /** Browsers read these labels as the larger charsets, and pages rely on that. */
    private static final Map<String, String> WIDER = Map.of(
            "ISO-8859-1", "windows-1252",
            "US-ASCII", "windows-1252",
            "EUC-KR", "x-windows-949",
            "GB2312", "GB18030",
            "GBK", "GB18030",
            "Shift_JIS", "windows-31j");

    private final String url;
    private final int status;
    private final String type;
    private final @Nullable String charset;
    private final byte[] body;

    private WebResource(Connection.Response response) throws IOException {
        url = response.url().toString();
        status = response.statusCode();
        type = requireNonNullElse(response.contentType(), "")
                .split(";", 2)[0]
                .strip()
                .toLowerCase(Locale.ROOT);
        charset = response.charset() == null ? null : widened(Charset.forName(response.charset()));
        try (InputStream stream = response.bodyStream()) {
            // The rest of a picture or an archive is never fetched.
            body = stream.readNBytes(isUntyped() || TEXT_TYPE.matcher(type).matches() ? LARGEST + 1 : 0);
        }
    }

    /** Follows redirects. Any status is an answer, but only text of up to 10 MB is. */
    public static WebResource get(String url, Caller caller, Deadline deadline) {
        String shown = new Redactor().mask(url);
        deadline.waitingBecause(shown + " did not arrive", "Check the server, or allow more time with --timeout.");
        WebResource resource = deadline.await(
                CompletableFuture.supplyAsync(() -> fetch(url, shown, caller, deadline), Thread::startVirtualThread));
        if (resource.body.length > LARGEST) {
            throw new PlumbException(FAILED, shown + " is larger than 10 MB.", "Download it with another tool.");
        }
        if (!resource.isText()) {
            throw new PlumbException(
                    "BROWSER_READ_NOT_TEXT",
                    shown + " is not text" + (resource.type.isEmpty() ? "." : " but " + resource.type + "."),
                    "Download it, and open it with a program for its kind.");
        }
        return resource;
    }

    /** Where the redirects ended. */
    public String url() {
        return url;
    }

    public int status() {
        return status;
    }

    public PlainPage readable() {
        try {
            if (type.contains("html") || (type.isEmpty() && start().matches("(?is)\\W*<(!doctype )?html.*"))) {
                Document page = parse(charset);
                String meant = widened(page.charset());
                return PlainPage.of(meant.equals(page.charset().name()) ? page : parse(meant));
            }
            return new PlainPage("", decode(), false);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + url, e);
        }
    }

    private static WebResource fetch(String url, String shown, Caller caller, Deadline deadline) {
        try {
            Proxy proxy = Proxies.toward(URI.create(Origins.of(url).orElse(url)), caller)
                    .map(selector -> selector.select(URI.create("http://any")).getFirst())
                    .orElse(null);
            return new WebResource(Jsoup.connect(url)
                    .proxy(proxy)
                    .userAgent("Plumbline")
                    .header("Accept", "text/html, text/*;q=0.9, */*;q=0.8")
                    .ignoreContentType(true)
                    .ignoreHttpErrors(true)
                    .maxBodySize(0)
                    // Later than the deadline, which reports it. This only frees the thread.
                    .timeout((int) deadline.remaining().plusSeconds(1).toMillis())
                    .execute());
        } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
            String cause = e instanceof UnknownHostException ? null : e.getMessage();
            throw new PlumbException(
                    FAILED,
                    new Redactor()
                            .mask("Cannot read " + shown + ": "
                                    + requireNonNullElse(cause, "the server cannot be reached") + "."),
                    "Check the address, its server and https_proxy.");
        }
    }

    private boolean isUntyped() {
        return type.isEmpty() || type.equals("application/octet-stream");
    }

    private boolean isText() {
        return isUntyped() ? !start().contains("\0") : TEXT_TYPE.matcher(type).matches();
    }

    private String start() {
        return new String(body, 0, Math.min(body.length, SNIFFED), UTF_8);
    }

    /** A byte order mark outranks the charset, and without either the page's own tag counts. */
    private Document parse(@Nullable String named) throws IOException {
        return Jsoup.parse(new ByteArrayInputStream(body), named, url);
    }

    private String decode() {
        String mark = HexFormat.of().formatHex(body, 0, Math.min(body.length, 3));
        Matcher declared =
                Pattern.compile("<\\?xml[^>]*encoding=.([a-zA-Z][\\w-]*)").matcher(start());
        String named = mark.equals("efbbbf")
                ? "UTF-8"
                : mark.matches("(fffe|feff).*")
                        ? "UTF-16"
                        : requireNonNullElse(charset, declared.lookingAt() ? declared.group(1) : "UTF-8");
        return new String(body, Charset.forName(named, UTF_8)).replaceFirst("^\uFEFF", "");
    }

    private static String widened(Charset named) {
        return WIDER.getOrDefault(named.name(), named.name());
    }
}
