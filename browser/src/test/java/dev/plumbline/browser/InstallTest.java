package dev.plumbline.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against a stand-in for Google's servers, with their paths and their archives' layout. */
class InstallTest {
    private static final int PROGRAM = 0100755;
    private static final int LINK = 0120777;
    private static final Entry CHROME = new Entry("chrome-linux64/chrome", PROGRAM, "#!/bin/sh\necho Chrome\n");

    private record Entry(String name, int mode, String content) {}

    @TempDir
    Path home;

    private final List<String> asked = new CopyOnWriteArrayList<>();
    private volatile byte[] archive = new byte[0];
    private volatile boolean breakOff;
    private HttpServer server;
    private Terminal plumb;

    @BeforeEach
    void serve() throws IOException {
        archive = zip(CHROME, new Entry("chrome-linux64/current", LINK, "chrome"));
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
        String mirror = "http://127.0.0.1:" + server.getAddress().getPort();
        plumb = new Terminal(home, Map.of("PLUMB_BROWSER_MIRROR", mirror, "no_proxy", "*"));
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void installsOnceListsAndUninstalls() {
        assertThat(plumb.ok("install")).contains("[########################]", "installed chrome 140.0.1.2");
        assertThat(home.resolve("browser/cache/chrome-140.0.1.2/chrome-linux64/current"))
                .isSymbolicLink();
        assertThat(plumb.ok("install")).startsWith("already installed");
        assertThat(asked).filteredOn(path -> path.endsWith(".zip")).hasSize(1);
        assertThat(plumb.ok("installed")).contains("chrome-140.0.1.2/chrome-linux64/chrome (cache)");

        assertThat(plumb.fails("uninstall", "chrome", "--build", "14")).contains("BROWSER_NOT_INSTALLED");
        assertThat(plumb.ok("uninstall", "chrome", "--build", "140")).isEqualTo("removed chrome 140.0.1.2");
        assertThat(plumb.ok("installed")).doesNotContain("(cache)");
    }

    @ParameterizedTest
    @CsvSource({
        "chrome, Beta, /141.0.3.4/([\\w-]+)/chrome-\\1.zip",
        "chrome-headless-shell, 139, /139.0.5.6/([\\w-]+)/chrome-headless-shell-\\1.zip",
        "chromium, latest, /\\w+/1500000/chrome-(linux|mac).zip"
    })
    void findsTheArchiveOfABuild(String browser, String build, String path) {
        assertThat(plumb.ok("install", browser, "--build", build, "--cache-dir", "mine"))
                .contains(home + "/mine/" + browser);
        assertThat(asked.getLast()).matches(path);
    }

    @Test
    void anInterruptedInstallationIsRedone() {
        AtomicFiles.write(
                home.resolve("browser/cache/.plumb-partial/unpacked/chrome-linux64/chrome"), "left by a kill");
        breakOff = true;
        assertThat(plumb.fails("install")).contains("BROWSER_INSTALL_FAILED");
        assertThat(plumb.ok("installed")).doesNotContain("(cache)");

        breakOff = false;
        assertThat(plumb.ok("install")).contains("installed chrome");
    }

    @Test
    void aBadBuildOrArchiveLeavesNothing() throws IOException {
        assertThat(plumb.fails("install", "--build", "7")).contains("names no build for '7'");
        assertThat(plumb.fails("install", "--build", "../x")).contains("BAD_USAGE");
        archive = "<html>".getBytes(UTF_8);
        assertThat(plumb.fails("install")).contains("cannot be unpacked");
        archive = zip(CHROME, new Entry("../../outside", PROGRAM, ""));
        assertThat(plumb.fails("install")).contains("leads out");
        archive = zip(CHROME, new Entry("up", LINK, ".."));
        assertThat(plumb.fails("install")).contains("leads out");
        archive = zip(new Entry(CHROME.name(), PROGRAM, "#!/bin/sh\necho 'libnss3.so: not found' >&2; exit 127"));
        assertThat(plumb.fails("install")).contains("does not run here", "libnss3.so");

        assertThat(Folders.list(home.resolve("browser/cache")))
                .containsExactly(home.resolve("browser/cache/.plumb-lock"));
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        asked.add(path);
        String text = switch (path) {
            case "/last-known-good-versions.json" ->
                "{'channels': {'Stable': {'version': '140.0.1.2'}, 'Beta': {'version': '141.0.3.4'}}}";
            case "/latest-versions-per-milestone.json" -> "{'milestones': {'139': {'version': '139.0.5.6'}}}";
            default -> "1500000";
        };
        byte[] body = path.endsWith(".zip") ? archive : text.replace('\'', '"').getBytes(UTF_8);
        exchange.sendResponseHeaders(200, body.length);
        try (OutputStream out = exchange.getResponseBody()) {
            out.write(body, 0, breakOff && path.endsWith(".zip") ? body.length / 2 : body.length);
        }
    }

    private static byte[] zip(Entry... entries) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipArchiveOutputStream(bytes)) {
            for (Entry entry : entries) {
                var header = new ZipArchiveEntry(entry.name());
                header.setUnixMode(entry.mode());
                zip.putArchiveEntry(header);
                zip.write(entry.content().getBytes(UTF_8));
                zip.closeArchiveEntry();
            }
        }
        return bytes.toByteArray();
    }
}
