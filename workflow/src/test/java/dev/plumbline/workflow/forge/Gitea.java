package dev.plumbline.workflow.forge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.process.Capture;
import dev.plumbline.core.process.Child;
import dev.plumbline.core.process.Ports;
import dev.plumbline.core.process.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A real Gitea on loopback, started once for all tests of a JVM and ended with it. */
public final class Gitea {
    private static final String PASSWORD = "made-up-password";
    private static final String SETTINGS = """
            RUN_USER = {user}
            I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
            [server]
            HTTP_ADDR = 127.0.0.1
            HTTP_PORT = {port}
            ROOT_URL = http://127.0.0.1:{port}/
            DISABLE_SSH = true
            OFFLINE_MODE = true
            [database]
            DB_TYPE = sqlite3
            SQLITE_JOURNAL_MODE = WAL
            SQLITE_TIMEOUT = 20000
            [security]
            INSTALL_LOCK = true
            PASSWORD_HASH_ALGO = pbkdf2_v1
            [api]
            MAX_RESPONSE_ITEMS = 3
            [cron.update_checker]
            ENABLED = false
            [indexer]
            ISSUE_INDEXER_TYPE = db
            [queue]
            TYPE = channel
            [oauth2]
            ENABLED = false
            [actions]
            ENABLED = false
            [log]
            LEVEL = warn
            """;

    private static @Nullable Gitea shared;

    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final AtomicInteger serial = new AtomicInteger();
    private final String url;

    public record User(String login, String token) {}

    public enum Access {
        READ,
        WRITE,
        ADMIN
    }

    private Gitea(String url) {
        this.url = url;
    }

    /** Its pages hold three items, so that every test meets paging. */
    public static synchronized Gitea shared() {
        if (shared == null) {
            shared = start();
        }
        return shared;
    }

    /** A program that scripts/test takes from conda-forge. */
    public static String tool(String name) {
        Path path = Path.of("../target/tools/conda/bin", name).toAbsolutePath().normalize();
        assertThat(path).as("Run scripts/test once: it installs " + name).exists();
        return path.toString();
    }

    public String url() {
        return url;
    }

    /** A new user, whose login is {@code name} and a number. */
    public User user(String name) {
        String login = name + serial.incrementAndGet();
        request(
                basic("keeper"),
                "POST",
                "/admin/users",
                Map.of(
                        "username",
                        login,
                        "email",
                        login + "@example.com",
                        "password",
                        PASSWORD,
                        "must_change_password",
                        false));
        List<String> scopes = List.of("write:repository", "write:issue", "write:user", "write:organization");
        JsonNode token =
                request(basic(login), "POST", "/users/" + login + "/tokens", Map.of("name", "test", "scopes", scopes));
        return new User(login, token.path("sha1").asString());
    }

    /** A new, empty repository whose default branch is main. Anyone may read and comment on a public one. */
    public Repository repository(User owner, boolean isPrivate) {
        return repository(owner, "/user/repos", isPrivate);
    }

    /** Made through an endpoint of one's choice, such as an organization's. */
    Repository repository(User owner, String endpoint, boolean isPrivate) {
        var fields = Map.of("name", "shop" + serial.incrementAndGet(), "private", isPrivate, "default_branch", "main");
        return new Repository(
                owner, call(owner, "POST", endpoint, fields).path("full_name").asString());
    }

    /** Any request below /api/v1. Fails the test unless it succeeds. */
    public JsonNode call(User user, String method, String path, Map<String, ?> body) {
        return request("token " + user.token(), method, path, body);
    }

    /** One repository, as people use it. */
    public final class Repository {
        private final User owner;
        private final String name;

        Repository(User owner, String name) {
            this.owner = owner;
            this.name = name;
        }

        /** Like {@code alice1/shop2}. */
        public String name() {
            return name;
        }

        /** With no credentials. */
        public String cloneUrl() {
            return url + "/" + name + ".git";
        }

        /** For a person's own pushes in a test. */
        public String cloneUrl(User user) {
            return cloneUrl().replace("://", "://" + user.login() + ":" + user.token() + "@");
        }

        /** Someone who is never given access is an outsider. */
        public Repository grant(User user, Access access) {
            call(owner, "PUT", "/collaborators/" + user.login(), Map.of("permission", Names.of(access)));
            return this;
        }

        /** Open and closed ones, newest first, as the API gives them: number, title, body, state, draft, merged. */
        public List<JsonNode> pulls() {
            List<JsonNode> pulls = new ArrayList<>();
            for (int page = 1; pulls.size() == (page - 1) * 3; page++) {
                call(owner, "GET", "/pulls?state=all&page=" + page, Map.of()).forEach(pulls::add);
            }
            return pulls;
        }

        /** The conversation's texts, oldest first. */
        public List<String> comments(int pull) {
            return call(owner, "GET", "/issues/" + pull + "/comments", Map.of())
                    .valueStream()
                    .map(comment -> comment.path("body").asString())
                    .toList();
        }

        /** Gives the comment's id. */
        public long comment(User author, int pull, String body) {
            return call(author, "POST", "/issues/" + pull + "/comments", Map.of("body", body))
                    .path("id")
                    .asLong();
        }

        /** Waits for the next second first, since Gitea shows an edit only by its time. */
        public void edit(User editor, long comment, String body) {
            nextSecond();
            call(editor, "PATCH", "/issues/comments/" + comment, Map.of("body", body));
        }

        /** Submits a review. {@code lines} maps {@code file:line} to a comment. */
        public void review(User author, int pull, String body, Map<String, String> lines) {
            review(author, pull, "COMMENT", body, lines);
        }

        /** As above, where {@code event} is COMMENT, APPROVED, REQUEST_CHANGES or PENDING. */
        public void review(User author, int pull, String event, String body, Map<String, String> lines) {
            List<Map<String, Object>> comments = new ArrayList<>();
            lines.forEach((place, text) -> {
                int colon = place.lastIndexOf(':');
                int line = Integer.parseInt(place.substring(colon + 1));
                comments.add(Map.of("path", place.substring(0, colon), "new_position", line, "body", text));
            });
            call(
                    author,
                    "POST",
                    "/pulls/" + pull + "/reviews",
                    Map.of("event", event, "body", body, "comments", comments));
        }

        /** With a merge commit, as the owner. */
        public void merge(int pull) {
            // Gitea refuses until it has checked for conflicts, in the background.
            Deadline deadline = Deadline.after(Duration.ofSeconds(30));
            String path = "/repos/" + name + "/pulls/" + pull + "/merge";
            while (true) {
                HttpResponse<String> answer = send("token " + owner.token(), "POST", path, Map.of("Do", "merge"));
                if (answer.statusCode() == 200) {
                    return;
                }
                deadline.waitingBecause(answer.body(), "Mend the test.").pause(Duration.ofMillis(100));
            }
        }

        public void close(int pull) {
            call(owner, "PATCH", "/pulls/" + pull, Map.of("state", "closed"));
        }

        /** Any request below this repository's path. */
        public JsonNode call(User user, String method, String below, Map<String, ?> body) {
            return Gitea.this.call(user, method, "/repos/" + name + below, body);
        }
    }

    /** Gitea's times count whole seconds, so call this between two things whose order must show. */
    public static void nextSecond() {
        Deadline.after(Duration.ofSeconds(5)).pause(Duration.ofMillis(1010 - System.currentTimeMillis() % 1000));
    }

    private static Gitea start() {
        Path home;
        try {
            home = Files.createTempDirectory("gitea");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        var port = Ports.filler();
        AtomicFiles.write(
                home.resolve("custom/conf/app.ini"),
                port.apply(SETTINGS.replace("{user}", System.getProperty("user.name"))));
        Caller caller = Caller.silent(
                home,
                Map.of(
                        "PATH",
                        System.getenv("PATH"),
                        "HOME",
                        home.toString(),
                        "GITEA_WORK_DIR",
                        home.toString(),
                        "USER",
                        System.getProperty("user.name")));
        Deadline deadline = Deadline.after(Duration.ofMinutes(2));
        for (String command : List.of(
                "migrate",
                "admin user create --admin --username keeper --email keeper@example.com --must-change-password=false"
                        + " --password " + PASSWORD)) {
            var argv = Stream.concat(Stream.of(tool("gitea")), Stream.of(command.split(" ")));
            Program.Output output = new Program(argv.toList(), caller).run(deadline);
            assertThat(output.exitCode()).as(output.stdout() + output.stderr()).isZero();
        }
        var log = new Capture();
        Child server = Program.of(caller, tool("gitea"), "web").start("", log, log);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.close();
            Folders.delete(home);
        }));
        var gitea = new Gitea(port.apply("http://127.0.0.1:{port}"));
        while (true) {
            try {
                gitea.request(basic("keeper"), "GET", "/user", Map.of());
                return gitea;
            } catch (UncheckedIOException notYet) {
                assertThat(server.isAlive()).as(log.text()).isTrue();
                deadline.waitingBecause("Gitea did not start", log.text()).pause(Duration.ofMillis(50));
            }
        }
    }

    private static String basic(String login) {
        return "Basic " + Base64.getEncoder().encodeToString((login + ":" + PASSWORD).getBytes(UTF_8));
    }

    private JsonNode request(String authorization, String method, String path, Map<String, ?> body) {
        HttpResponse<String> answer = send(authorization, method, path, body);
        assertThat(answer.statusCode())
                .as("%s %s: %s", method, path, answer.body())
                .isBetween(200, 299);
        return Json.parse(answer.body());
    }

    private HttpResponse<String> send(String authorization, String method, String path, Map<String, ?> body) {
        var request = HttpRequest.newBuilder(URI.create(url + "/api/v1" + path))
                .header("Authorization", authorization)
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(method.equals("GET") ? "" : Json.compact(body)));
        try {
            return client.send(request.build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}
