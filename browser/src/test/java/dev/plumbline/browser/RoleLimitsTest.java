package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The role's worktree is its directory. Beside it lie the user's checkout and a private file. */
class RoleLimitsTest {
    private static final String FORBIDDEN = "ROLE_FORBIDDEN";

    private Path worktree;
    private Path runFolder;
    private Path outside;
    private RoleBrowser granted;
    private Terminal role;

    @BeforeEach
    void open(@TempDir Path temporary) throws IOException {
        Path root = temporary.toRealPath();
        worktree = Folders.create(root.resolve("work tree+1"));
        runFolder = Folders.create(root.resolve("logs/run-1"));
        outside = Folders.create(root.resolve("outside"));
        AtomicFiles.write(outside.resolve("private.html"), "private words");
        AtomicFiles.write(worktree.resolve("page.html"), "<input type=file><a download=a.txt href='data:,hi'>Get</a>");
        Files.createSymbolicLink(worktree.resolve("link"), outside);
        // A role can write this file, so nothing in it may count.
        AtomicFiles.write(worktree.resolve(ConfigFile.PATH), "browser: {executable: /bin/false, profile: mine}");
        Config.Browser config = ConfigFile.parse("browser: {profile: personal}").browser();
        granted = RoleBrowser.open(Caller.silent(outside, System.getenv()), config, worktree, runFolder, null);
        var variables = new HashMap<>(granted.variables());
        variables.putAll(Map.of(
                Caller.ROLE_VARIABLE,
                "verifier",
                "PLUMB_HOME",
                root.resolve("home").toString(),
                "PLUMB_BROWSER_EXECUTABLE",
                "/bin/false",
                "PLUMB_BROWSER_PROFILE",
                "other",
                "PLUMB_BROWSER_SESSION",
                "default"));
        role = new Terminal(worktree, variables);
    }

    @AfterEach
    void close() {
        role.close();
    }

    @Test
    void cannotChooseItsBrowserProfileOrSession() {
        for (String line : List.of(
                "goto about:blank --profile personal",
                "goto about:blank --executable chromium",
                "goto about:blank --session default",
                "stop --session default",
                "stop --all",
                "login about:blank",
                "approve",
                "doctor --executable /bin/false")) {
            assertThat(role.fails(line.split(" "))).as(line).contains(FORBIDDEN);
        }
        role.ok("goto", "about:blank");

        JsonNode status = Json.parse(role.ok("status", "--json"));
        assertThat(status.path("session").asString()).isEqualTo(granted.session());
        assertThat(status.path("browser").has("pid")).isTrue();
        assertThat(status.path("browser").has("profile")).isFalse();
    }

    @Test
    void readsAndWritesOnlyInItsOwnFolders() {
        role.ok("goto", worktree.resolve("page.html").toUri().toString());
        AtomicFiles.write(worktree.resolve("lines"), "exists a");
        for (String folder : List.of("../outside", "link", outside.toString())) {
            for (String line : List.of(
                    "upload input @/private.html",
                    "screenshot @/a.png",
                    "pdf @/a.pdf",
                    "har @/a.har",
                    "download a @/",
                    "state save @/a.json",
                    "state load @/private.html",
                    "mock add ** --file @/private.html",
                    "batch @/private.html",
                    "batch lines --junit @/a.xml",
                    "walkthrough save @/a.walk")) {
                String[] words = Stream.of(line.split(" "))
                        .map(word -> word.replace("@", folder))
                        .toArray(String[]::new);
                assertThat(role.fails(words)).as(line).contains(FORBIDDEN);
            }
        }
        assertThat(role.fails("upload", "input", "."))
                .as("a folder with a link in it")
                .contains(FORBIDDEN);
        assertThat(outside.toFile().list()).containsExactly("private.html");

        role.ok("upload", "input", "page.html");
        assertThat(Path.of(role.ok("screenshot", "shot.png")))
                .hasParentRaw(worktree)
                .exists();
        assertThat(Path.of(role.ok("screenshot"))).startsWith(runFolder);
        assertThat(Path.of(role.ok("download", "a"))).startsWith(runFolder);
    }

    @Test
    void aPageOfItsOwnDoesNotLeadToOtherFiles() {
        String secret = outside.resolve("private.html").toUri().toString();
        for (String address :
                List.of(secret, worktree.toUri() + "link/private.html", worktree.toUri() + "%2e%2e/outside/")) {
            assertThat(role.fails("goto", address)).contains(FORBIDDEN);
        }
        AtomicFiles.write(worktree.resolve("own.html"), "own words");
        AtomicFiles.write(
                worktree.resolve("frames.html"),
                "<iframe src=own.html></iframe><iframe src=link/private.html></iframe><a href='%1$s'>Go</a><a target=_blank href='%1$s'>Open</a>"
                        .formatted(secret));
        role.ok("goto", worktree.resolve("frames.html").toUri().toString());
        assertThat(role.ok("snapshot")).contains("own words").doesNotContain("private words");

        for (String link : List.of("Go", "Open")) {
            role.ok("goto", worktree.resolve("frames.html").toUri().toString());
            String clicked =
                    role.run(new Cancellation(), "click", "text=" + link).text();
            role.run(new Cancellation(), "page", "switch", "2");
            assertThat(clicked + role.ok("snapshot")).as(link).doesNotContain("private words");
        }
    }

    @Test
    void itsBrowserEndsWithTheRun() {
        role.ok("goto", "about:blank");
        long pid = Json.parse(role.ok("status", "--json")).at("/browser/pid").asLong();
        ProcessHandle chrome = ProcessHandle.of(pid).orElseThrow();

        granted.close();

        Deadline.after(Duration.ofSeconds(30)).await(chrome.onExit());
        assertThat(role.fails("goto", "about:blank")).contains(FORBIDDEN, "has ended");
    }

    @Test
    void aRoleThatNoRunHasStartedIsKeptToItsProject() {
        AtomicFiles.write(worktree.resolve(ConfigFile.PATH), "version: 1");
        try (var loose = new Terminal(worktree, Map.of(Caller.ROLE_VARIABLE, "tester"))) {
            assertThat(loose.fails("screenshot", "link/a.png")).contains(FORBIDDEN);
            assertThat(loose.fails("snapshot", "--profile", "personal")).contains(FORBIDDEN);
            assertThat(loose.ok("screenshot", "a.png")).endsWith("a.png");
        }
    }
}
