package dev.plumbline.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import dev.plumbline.browser.launch.Executables;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.core.Caller;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sites that are not the app under test: made-up names that the browser alone maps to a server on loopback. */
final class Elsewhere implements AutoCloseable {
    private static final String HEAD = """
            <!doctype html><meta charset=utf-8><script>
            const call = (method, url, body) => fetch(url, {method, body: JSON.stringify(body)}).then(r => r.text());
            const post = (url, body) => call('POST', url, body), get = url => call('GET', url);
            </script>""";
    private static final Pattern APPROVAL = Pattern.compile("plumb browser approve (\\w+)");

    final Site site = new Site();

    /** Each request that is no GET, or is one under {@code /write}, as its method, path and body. */
    final List<String> writes = new CopyOnWriteArrayList<>();

    private final Map<String, Corpus.Entry> pages = new ConcurrentHashMap<>();

    Elsewhere() {
        site.answerOthers(this::answer);
    }

    /** The variables for a browser that resolves no other name. */
    Map<String, String> variables(Path home) throws IOException {
        Path real = Executables.require(
                        Settings.of(Caller.silent(home, System.getenv()).with(Map.of("PLUMB_HOME", home.toString()))))
                .path();
        Path wrapper = Files.createDirectories(home.resolve("mapped")).resolve(real.getFileName());
        // Only port 80, so that a parked request finds no server.
        String rules = "MAP *.test:80 " + site.url("").replace("http://", "")
                + ", MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost";
        Files.writeString(
                wrapper,
                "#!/bin/sh\nexec '" + real + "' --no-proxy-server '--host-resolver-rules=" + rules + "' \"$@\"\n");
        assertThat(wrapper.toFile().setExecutable(true)).isTrue();
        return Map.of("PLUMB_BROWSER_EXECUTABLE", wrapper.toString());
    }

    /** Gives its address on shop.test. */
    String page(String html) {
        return page(new Corpus.Entry("", 200, "", html, List.of()));
    }

    String page(Corpus.Entry entry) {
        String path = "/p" + pages.size();
        pages.put(path, entry);
        return "http://shop.test" + path;
    }

    String onLoopback(String address) {
        return address.replace("http://shop.test", site.url(""));
    }

    static String approvalIn(String output) {
        Matcher id = APPROVAL.matcher(output);
        assertThat(id.find()).as(output).isTrue();
        return id.group(1);
    }

    @Override
    public void close() {
        site.close();
    }

    /** Under {@code /frame}, the query is the page. */
    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            if (!Set.of("GET", "OPTIONS").contains(exchange.getRequestMethod()) || path.startsWith("/write")) {
                writes.add((exchange.getRequestMethod() + " " + path + " "
                                + new String(exchange.getRequestBody().readAllBytes(), UTF_8))
                        .strip());
            }
            Corpus.Entry page = pages.get(path);
            String html = page != null
                    ? page.html()
                    : path.startsWith("/frame") ? exchange.getRequestURI().getQuery() : "<p>Thank you</p>";
            byte[] body = (HEAD + html).getBytes(UTF_8);
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.getResponseHeaders().add("Access-Control-Allow-Origin", "http://shop.test");
            exchange.getResponseHeaders().add("Access-Control-Allow-Headers", "content-type");
            exchange.sendResponseHeaders(page == null ? 200 : page.status(), body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
