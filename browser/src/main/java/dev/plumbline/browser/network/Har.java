package dev.plumbline.browser.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Deadline;
import dev.plumbline.core.data.Json;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Writes exchanges as an HTTP Archive, version 1.2. Fields that start with _ are spelled as Chrome's DevTools do. */
public final class Har {
    /** The file is built in memory, which the daemon has little of. */
    private static final int BODY_BUDGET = 4 << 20;

    private static final Set<String> DATA_TYPES = Set.of("Document", "XHR", "Fetch");
    private static final Pattern IPV6_HOST = Pattern.compile("\\w+://\\[[\\da-f:.]+]");
    private static final Pattern NOT_IN_URI = Pattern.compile("[^\\w.~:/?@!$&'()*+,;=%-]|%(?!\\p{XDigit}{2})");

    /** {@code bodiesLeftOut} counts those that did not fit. */
    public record Archive(String json, int bodiesLeftOut) {}

    private final Disclosure disclosure;
    private final Deadline deadline;
    private long room = BODY_BUDGET;
    private int bodiesLeftOut;

    private Har(Disclosure disclosure, Deadline deadline) {
        this.disclosure = disclosure;
        this.deadline = deadline;
    }

    public static Archive of(List<Exchange> exchanges, Disclosure disclosure, Deadline deadline) {
        var har = new Har(disclosure, deadline);
        Map<Long, String> entries = new TreeMap<>();
        // The bodies that tell most get the room first.
        exchanges.reversed().stream()
                .sorted(Comparator.comparing((Exchange exchange) -> !exchange.isFailure())
                        .thenComparing(
                                exchange -> !DATA_TYPES.contains(exchange.sent().type())))
                .forEachOrdered(exchange -> entries.put(exchange.id(), Json.compact(har.entry(exchange))));
        String version = requireNonNullElse(Har.class.getPackage().getImplementationVersion(), "unpackaged");
        String creator = Json.compact(Json.object().put("name", "Plumbline").put("version", version));
        String head = "{\"log\":{\"version\":\"1.2\",\"creator\":" + creator + ",\"entries\":[\n";
        return new Archive(entries.values().stream().collect(joining(",\n", head, "\n]}}\n")), har.bodiesLeftOut);
    }

    private ObjectNode entry(Exchange exchange) {
        Disclosure.Detail detail = disclosure.detail(
                exchange,
                ifRoom(0, () -> Body.ofRequest(exchange, deadline)),
                ifRoom(exchange.source().size(), () -> Body.ofResponse(exchange, deadline)));
        long wait = Math.round(exchange.millisToAnswer());
        long time = Math.round(exchange.millis());
        ObjectNode entry = Json.object()
                .put("startedDateTime", exchange.sent().time().toString())
                .put("time", time)
                .put("_resourceType", exchange.sent().type().toLowerCase(Locale.ROOT));
        entry.set("request", request(exchange, detail.request()));
        entry.set("response", response(exchange, detail.response()));
        entry.putObject("cache");
        entry.putObject("timings").put("send", 0).put("wait", wait).put("receive", time - wait);
        return exchange.mocked() ? entry.put("comment", "Answered by a mock") : entry;
    }

    private ObjectNode request(Exchange exchange, Disclosure.Message message) {
        String url = disclosure.url(exchange.sent().url());
        Stream<String> cookies = values(message, "Cookie").flatMap(line -> Arrays.stream(line.split("; ")));
        ObjectNode request = common(exchange, message, cookies)
                .put("method", exchange.sent().method())
                .put("url", uri(url))
                .put("bodySize", message.body().size());
        Stream<String> parameters = url.contains("?") ? Arrays.stream(url.split("\\?", 2)[1].split("&")) : Stream.of();
        request.set("queryString", pairs(parameters, Har::decode));
        if (exchange.sent().hasBody()) {
            Body body = message.body();
            ObjectNode data = request.putObject("postData")
                    .put("mimeType", values(message, "Content-Type").findFirst().orElse(""))
                    .put("text", requireNonNullElse(body.text(), ""));
            if (body.text() == null) {
                data.put("comment", "Left out: " + requireNonNullElse(body.absent(), "it is not text"));
            }
        }
        return request;
    }

    private ObjectNode response(Exchange exchange, Disclosure.Message message) {
        Exchange.Answer answer = exchange.answer();
        String redirect = answer == null ? null : answer.redirect();
        ObjectNode response = common(
                        exchange, message, values(message, "Set-Cookie").map(line -> line.split(";", 2)[0]))
                .put("status", answer == null ? 0 : answer.status())
                .put("statusText", answer == null ? "" : answer.statusText())
                .put("redirectURL", redirect == null ? "" : uri(disclosure.url(redirect)))
                .put("bodySize", -1);
        Body body = message.body();
        ObjectNode content = response.putObject("content")
                .put("size", body.size())
                .put("mimeType", answer == null ? "x-unknown" : answer.mimeType());
        if (body.text() != null) {
            content.put("text", body.text());
        } else if (body.base64() != null) {
            content.put("text", body.base64()).put("encoding", "base64");
        } else {
            content.put("comment", "Left out: " + body.absent());
        }
        return answer == null || exchange.error() != null
                ? response.put("_error", requireNonNullElse(exchange.error(), exchange.outcome()))
                : response;
    }

    private Body ifRoom(long size, Supplier<Body> read) {
        Body body = size > room ? Body.absent(size, "") : read.get();
        if (body.size() > room) {
            bodiesLeftOut++;
            return Body.absent(body.size(), "the file's bodies are limited to 4 MB");
        }
        room -= body.absent() == null ? body.size() : 0;
        return body;
    }

    private static ObjectNode common(Exchange exchange, Disclosure.Message message, Stream<String> cookies) {
        String protocol = exchange.answer() == null ? "" : exchange.answer().protocol();
        ObjectNode node = Json.object()
                .put("httpVersion", protocol.replaceFirst("^h(?=\\d)", "http/").toUpperCase(Locale.ROOT))
                .put("headersSize", -1);
        node.set("headers", Json.MAPPER.valueToTree(message.headers()));
        return node.set("cookies", pairs(cookies, UnaryOperator.identity()));
    }

    private static Stream<String> values(Disclosure.Message message, String name) {
        return message.headers().stream().filter(header -> header.is(name)).map(Header::value);
    }

    private static ArrayNode pairs(Stream<String> assignments, UnaryOperator<String> decode) {
        ArrayNode pairs = Json.MAPPER.createArrayNode();
        assignments
                .filter(assignment -> !assignment.isEmpty())
                .map(assignment -> assignment.split("=", 2))
                .forEach(parts -> pairs.addObject()
                        .put("name", decode.apply(parts[0]))
                        .put("value", parts.length > 1 ? decode.apply(parts[1]) : ""));
        return pairs;
    }

    private static String decode(String encoded) {
        return URLDecoder.decode(encoded.replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
    }

    /** Browsers leave characters in a URL that strict readers refuse. Only an IPv6 host keeps its brackets. */
    private static String uri(String url) {
        Matcher host = IPV6_HOST.matcher(url);
        int rest = host.lookingAt() ? host.end() : 0;
        return url.substring(0, rest)
                + NOT_IN_URI.matcher(url.substring(rest)).replaceAll(found -> URLEncoder.encode(found.group(), UTF_8));
    }
}
