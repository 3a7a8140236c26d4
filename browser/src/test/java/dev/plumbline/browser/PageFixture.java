package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** One browser and one site for all tests of a class. */
abstract class PageFixture {
    @TempDir
    static Path home;

    static Site site;
    static Terminal plumb;

    @BeforeAll
    static void start() {
        site = new Site();
        plumb = new Terminal(home);
    }

    @AfterAll
    static void stop() {
        plumb.close();
        site.close();
    }

    static void open(String html) {
        plumb.ok("goto", site.page(html));
    }

    /** Without the heading lines, and with each ref as [e], since the numbers depend on earlier tests. */
    static String outline() {
        return withoutNumbers(plumb.ok("snapshot").split("\n\n", 2)[1]);
    }

    static String withoutNumbers(String text) {
        return text.replaceAll("\\[e\\d+]", "[e]");
    }

    static String ref(String name) {
        String snapshot = plumb.ok("snapshot");
        Matcher line = Pattern.compile(Pattern.quote(name) + "\" \\[(e\\d+)]").matcher(snapshot);
        assertThat(line.find()).as(snapshot).isTrue();
        return line.group(1);
    }

    /** What the page says has reached it. */
    static List<String> hits() {
        return plumb.ok("console")
                .lines()
                .filter(line -> line.startsWith("log: hit "))
                .map(line -> line.substring("log: hit ".length()))
                .toList();
    }
}
