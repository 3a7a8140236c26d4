package dev.plumbline.browser.page;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.SimpleFileServer;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.browser.verbs.GotoVerb;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.CommandTable;
import dev.plumbline.core.command.Verb;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

class AgreementTest {
    private static final Pattern FORWARD = Pattern.compile("(?i)http-equiv=.?refresh");

    @TempDir
    Path home;

    @Verb(name = "measure", summary = "Compare the tab's snapshot with Chrome's view")
    public record Measure(SessionOptions options) {}

    @Test
    void everyControlAndWordOfTheFixturesAgreesWithChrome() throws IOException, URISyntaxException {
        Agreement agreement =
                measure(Path.of(AgreementTest.class.getResource("/agreement").toURI()));

        assertThat(agreement.controls).isGreaterThan(60);
        assertThat(agreement.missed).isEmpty();
        assertThat(agreement.different).isEmpty();
        assertThat(agreement.lostWords).isEmpty();
    }

    @Test
    @EnabledIfSystemProperty(named = "pages", matches = ".+")
    void theControlsOfAFolderOfPagesAgreeWithChrome() throws IOException {
        Agreement agreement = measure(Path.of(System.getProperty("pages")).toAbsolutePath());

        Stream.of(agreement.missed, agreement.different, agreement.lostWords)
                .flatMap(List::stream)
                .forEach(System.out::println);
        System.out.println(agreement);
        assertThat(agreement.share()).isGreaterThanOrEqualTo(0.995);
    }

    private Agreement measure(Path folder) throws IOException {
        var agreement = new Agreement();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        var files = SimpleFileServer.createFileHandler(folder);
        // Outside pages may name other hosts, which a test must not call.
        server.createContext("/", exchange -> {
            exchange.getResponseHeaders()
                    .add("Content-Security-Policy", "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:");
            files.handle(exchange);
        });
        server.start();
        try (var sessions = new Sessions((_, _, _) -> {})) {
            var table = new CommandTable(List.of(
                    Command.of(GotoVerb.class, (verb, caller) -> verb.run(sessions, caller)),
                    Command.of(
                            Measure.class,
                            (verb, caller) -> new Measuring(verb.options(), agreement).run(sessions, caller))));
            Caller caller = Caller.silent(home, System.getenv()).with(Map.of("PLUMB_HOME", home.toString()));
            for (Path page : sample(folder)) {
                URI path = folder.toUri().relativize(page.toUri());
                String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/" + path;
                assertThat(table.execute(List.of("browser", "goto", url), caller))
                        .as(url)
                        .isZero();
                assertThat(table.execute(List.of("measure", "--timeout", "60000"), caller))
                        .as(url)
                        .isZero();
            }
        } finally {
            server.stop(0);
        }
        return agreement;
    }

    /** Pages at even steps through the folder. One that only forwards to another has nothing to compare. */
    private static List<Path> sample(Path folder) throws IOException {
        List<Path> all = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".html"))
                    .sorted()
                    .toList()) {
                if (Files.isRegularFile(file, NOFOLLOW_LINKS)
                        && !FORWARD.matcher(Files.readString(file, ISO_8859_1)).find()) {
                    all.add(file);
                }
            }
        }
        int count = Math.min(all.size(), Integer.getInteger("sample", 20));
        return IntStream.range(0, count)
                .mapToObj(step -> all.get(step * all.size() / count))
                .toList();
    }

    @Verb(name = "browser measure", summary = "The work of the command, as a verb on a tab")
    private record Measuring(SessionOptions options, Agreement agreement) implements TabVerb {
        @Override
        public Session.Task<Reply> task(Caller caller) {
            return (tab, deadline) -> {
                agreement.measure(tab.page(), deadline);
                return agreement::toString;
            };
        }
    }
}
