package dev.plumbline.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.Base64;
import org.junit.jupiter.api.BeforeAll;

/** A site that tells what it was sent, redirects, and guards pages with a password. */
abstract class TrafficFixture extends PageFixture {
    @BeforeAll
    static void addEndpoints() {
        site.handle("/echo", exchange -> {
            exchange.getResponseHeaders().add("Access-Control-Allow-Origin", "*");
            String name = exchange.getRequestURI().getQuery();
            reply(exchange, 200, requireNonNullElse(exchange.getRequestHeaders().getFirst(name), "none"));
        });
        site.handle("/go", exchange -> {
            exchange.getResponseHeaders()
                    .add("Location", exchange.getRequestURI().getQuery());
            exchange.getResponseHeaders().add("Set-Cookie", "hop=made-up-hop-1; HttpOnly");
            reply(exchange, 302, "moved");
        });
        site.handle("/basic", exchange -> guard(exchange, "Basic realm=\"shop\"", basic("ann", "made-up-word")));
        site.handle(
                "/digest",
                exchange -> guard(exchange, "Digest realm=\"shop\", nonce=\"1\"", "Digest username=\"ann\""));
    }

    static String basic(String user, String password) {
        return "Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
    }

    static String elsewhere(String path) {
        return site.url(path).replace("127.0.0.1", "localhost");
    }

    /** The status and the text that the page gets. */
    static String fetch(String url) {
        return plumb.ok(
                "eval", "fetch('" + url + "').then(async r => r.status + ' ' + await r.text(), () => 'failed')");
    }

    static void reply(HttpExchange exchange, int status, String text) throws IOException {
        try (exchange) {
            byte[] body = text.getBytes(UTF_8);
            exchange.getResponseHeaders().add("Content-Type", "text/plain");
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    private static void guard(HttpExchange exchange, String challenge, String expected) throws IOException {
        boolean known = requireNonNullElse(exchange.getRequestHeaders().getFirst("Authorization"), "")
                .startsWith(expected);
        exchange.getResponseHeaders().add("WWW-Authenticate", challenge);
        reply(exchange, known ? 200 : 401, known ? "welcome" : "who?");
    }
}
