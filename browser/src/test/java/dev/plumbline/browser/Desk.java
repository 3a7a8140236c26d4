package dev.plumbline.browser;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.cdp.Connection;
import dev.plumbline.browser.cdp.SocketTransport;
import dev.plumbline.browser.launch.Executables;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.page.Attempts;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Child;
import dev.plumbline.core.process.Program;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A user at a screen of their own, with a Chromium open whose DevTools port the system chose. */
final class Desk implements AutoCloseable {
    final String endpoint;
    final String display;
    final Process chromium;

    private final Process screen;
    private final HttpClient client = HttpClient.newHttpClient();
    private final Map<String, Channel> attached = new ConcurrentHashMap<>();
    private final Channel root;

    Desk(Path home) throws IOException {
        screen = new ProcessBuilder("Xvfb", "-displayfd", "1", "-nolisten", "tcp")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + screen.inputReader().readLine();
        Caller user = Caller.silent(home, System.getenv())
                .with(Map.of("PLUMB_HOME", home.toString(), "DISPLAY", display, "WAYLAND_DISPLAY", ""));
        Path program = Executables.require(Settings.of(user).withFlag(Settings.Key.HEADLESS, false))
                .path();
        chromium = Program.launch(Program.of(
                        user,
                        program.toString(),
                        "--remote-debugging-port=0",
                        "--user-data-dir=" + home.resolve("users-profile"),
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
                        "--no-proxy-server",
                        "--no-first-run",
                        "--no-sandbox",
                        "--disable-gpu",
                        "--disable-extensions",
                        "--disable-dev-shm-usage",
                        "--password-store=basic",
                        "about:blank")
                .builder()
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD));
        Path announced = home.resolve("users-profile/DevToolsActivePort");
        await(() -> Files.exists(announced) && TextFiles.read(announced).lines().count() == 2);
        List<String> lines = Files.readAllLines(announced);
        endpoint = "http://127.0.0.1:" + lines.getFirst();
        root = Connection.open(
                SocketTransport.open(client, URI.create(endpoint.replace("http", "ws") + lines.getLast()))
                        .join());
        root.onAttached(
                (channel, target) -> attached.put(target.path("targetId").asString(), channel));
    }

    /** No provider is left at its default, where some real browser may be. */
    static Map<String, String> noProviders(Path home) {
        String closed;
        try (var gone = new Site()) {
            closed = gone.url("");
        }
        return new HashMap<>(Map.of(
                "PLUMB_BROWSER_PROVIDER",
                "",
                "PLUMB_BROWSEROS_CDP_URL",
                closed,
                "PLUMB_CHROME_CDP_URL",
                closed,
                "PLUMB_ASIDE_COMMAND",
                home.resolve("no-aside").toString()));
    }

    static void await(BooleanSupplier condition) {
        Deadline deadline = soon();
        while (!condition.getAsBoolean()) {
            deadline.pause(Duration.ofMillis(10));
        }
    }

    static Deadline soon() {
        return Deadline.after(Duration.ofSeconds(20));
    }

    static String evaluate(Channel tab, String code) {
        var call = Map.of("expression", code, "awaitPromise", true, "returnByValue", true, "userGesture", true);
        return tab.call("Runtime.evaluate", call, soon()).at("/result/value").asString("");
    }

    JsonNode call(String method, Map<String, ?> parameters) {
        return root.call(method, parameters, soon());
    }

    List<String> tabs() {
        return pages().map(page -> page.path("url").asString()).sorted().toList();
    }

    Channel open(String url) {
        call("Target.createTarget", Map.of("url", url));
        return tab(url);
    }

    /** The tab at this address, once it has loaded. */
    Channel tab(String url) {
        await(() -> tabs().contains(url));
        String id = pages().filter(page -> page.path("url").asString().equals(url))
                .findFirst()
                .orElseThrow()
                .path("targetId")
                .asString();
        call("Target.attachToTarget", Map.of("targetId", id, "flatten", true));
        Channel tab = attached.get(id);
        await(() -> Attempts.orGiveUp(() -> evaluate(tab, "location.href + document.readyState"))
                .orElse("")
                .equals(url + "complete"));
        return tab;
    }

    @Override
    public void close() {
        client.shutdownNow();
        Child.end(chromium.toHandle());
        Child.end(screen.toHandle());
    }

    private Stream<JsonNode> pages() {
        return call("Target.getTargets", Map.of())
                .path("targetInfos")
                .valueStream()
                .filter(target -> target.path("type").asString().equals("page"));
    }
}
