package dev.plumbline.browser.network;

import dev.plumbline.browser.journal.PageText;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.data.Json;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The only way from the log to a reader: it masks what is secret, unless the user has asked to see that. */
public final class Disclosure {
    private static final int LONGEST_URL = 500;
    private static final Pattern COOKIE = Pattern.compile("(^|; *)([^=;]*=)?([^;]+)");
    private static final Pattern PIECE_BREAK = Pattern.compile("[\\s;\"]+");

    /** {@code outcome} is the status, a network error, "cancelled" or "unanswered". */
    public record Summary(
            long id, String outcome, String method, String url, String type, long millis, boolean mocked) {
        public String line() {
            return id + " " + outcome + " " + method + " " + url + " (" + type + ", "
                    + Names.of(Duration.ofMillis(millis)) + (mocked ? ", mocked)" : ")");
        }
    }

    public record Message(List<Header> headers, Body body) {}

    public record Detail(Message request, Message response) {}

    private final Redactor redactor;
    private final Access access;
    private final boolean showSecrets;

    Disclosure(Redactor redactor, Access access, boolean showSecrets) {
        this.redactor = redactor;
        this.access = access;
        this.showSecrets = showSecrets;
    }

    public Summary summary(Exchange exchange) {
        return summary(exchange, LONGEST_URL);
    }

    public Summary summary(Exchange exchange, int longestUrl) {
        return new Summary(
                exchange.id(),
                exchange.outcome(),
                exchange.sent().method(),
                PageText.line(url(exchange.sent().url()), longestUrl),
                exchange.sent().type().toLowerCase(Locale.ROOT),
                Math.round(exchange.millis()),
                exchange.mocked());
    }

    public Detail detail(Exchange exchange, Deadline deadline) {
        return detail(exchange, Body.ofRequest(exchange, deadline), Body.ofResponse(exchange, deadline));
    }

    public Detail detail(Exchange exchange, Body requestBody, Body responseBody) {
        List<Header> sent = Header.all(Json.parse(exchange.sent().headers()));
        List<Header> received = exchange.answer() == null
                ? List.of()
                : Header.all(Json.parse(exchange.answer().headers()));
        if (showSecrets) {
            return new Detail(new Message(sent, requestBody), new Message(received, responseBody));
        }
        // A body may repeat a token of its own headers under any name.
        var repeated = new Redactor();
        Stream.concat(sent.stream(), received.stream())
                .filter(header -> Redactor.isSecretName(header.name()))
                .flatMap(header -> PIECE_BREAK.splitAsStream(header.value()))
                .filter(piece -> !piece.matches("(?i)(domain|path|expires|max-age)=.*"))
                .map(piece -> piece.replaceFirst("^[^=]+=(?=[^=])", ""))
                .filter(Redactor::looksRandom)
                .forEach(repeated::remember);
        UnaryOperator<String> mask = text -> redactor.maskData(repeated.mask(text));
        return new Detail(
                new Message(sent.stream().map(this::mask).toList(), requestBody.map(mask)),
                new Message(received.stream().map(this::mask).toList(), responseBody.map(mask)));
    }

    String url(String url) {
        return showSecrets ? url : redactor.maskData(url);
    }

    /** The names and attributes of cookies stay, since most questions about a login are about them. */
    private Header mask(Header header) {
        String masked = "$1$2" + Redactor.MASK;
        String value;
        if (header.is("Cookie")) {
            value = COOKIE.matcher(header.value()).replaceAll(masked);
        } else if (header.is("Set-Cookie")) {
            value = COOKIE.matcher(header.value()).replaceFirst(masked);
        } else {
            value = access.wasSet(header.name()) ? Redactor.MASK : redactor.maskValue(header.name(), header.value());
        }
        return new Header(header.name(), value);
    }
}
