package dev.plumbline.browser;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.TextFiles;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BatchTest extends PageFixture {
    private static final String FORM = """
            <input aria-label='Full "name"'><input type=password aria-label=PIN>
            <button onclick="hit('first')">Send</button>
            <button onclick="hit([...document.querySelectorAll('input')].map(each => each.value)); o.append('Sent')">Send</button><p id=o>""";

    private static String file(String text) {
        Path file = home.resolve(UUID.randomUUID() + ".walk");
        AtomicFiles.write(file, text);
        return file.toString();
    }

    @Test
    void runsAFileAsPeopleSaveIt() {
        String text = "\uFEFF# Sign up\r\n\r\nplumb browser goto " + site.page(FORM)
                + "\r\n  fill aria=Full \"Ann Lee\"  \r\n";

        assertThat(plumb.ok("batch", file(text))).contains("opened", "value=\"Ann Lee\"");
    }

    @Test
    void aBriefBatchLeavesOutOnlyWhatIsAlreadyKnown() {
        String page = site.page("""
                <title>Form</title><input id=plain><input id=bad oninput="this.ariaInvalid = true">
                <input id=mask oninput="this.value = this.value.toUpperCase()"><input id=echo oninput="o.append('Heard')">
                <input id=last><p id=o>""");
        String lines = Stream.of("plain", "bad", "mask", "echo", "last")
                .map(id -> "fill #" + id + " to-" + id)
                .collect(joining("\n"));

        String text = plumb.ok("batch", "--brief", file("goto " + page + "\nsnapshot\n" + lines));

        assertThat(text)
                .containsOnlyOnce("title: Form")
                .contains("invalid", "TO-MASK", "+ Heard", "to-last")
                .doesNotContain("to-plain", page);
        assertThat(plumb.fails("batch", "--brief", file("snapshot\nclick e999999")))
                .contains(page, "to-plain", ".walk:2");
    }

    @Test
    void aBadLineStopsEverythingBeforeAnythingRuns() {
        open(FORM);

        assertThat(plumb.fails("batch", file("click 'text=Send >> nth=1'\nclik #x")))
                .contains(".walk:2", "Did you mean 'click'");
        assertThat(plumb.fails("batch", file("fill e1 it's"))).contains(".walk:1", "quote is not closed");
        assertThat(plumb.fails("batch", file("batch again"))).contains("cannot run in a batch");
        assertThat(hits()).isEmpty();
    }

    @Test
    void stopsAtAFailureKeepsTheResultsAndWritesJUnit() {
        String batch = file("goto " + site.page(FORM) + "\nclick #none\nclick 'text=Send >> nth=1'");

        JsonNode reply = Json.parse(plumb.fails("batch", batch, "--timeout", "200", "--junit", "report.xml", "--json"));

        assertThat(reply.get("steps")).hasSize(1);
        assertThat(reply.at("/diagnostics/0/target").asString()).endsWith(".walk:2");
        assertThat(TextFiles.read(home.resolve("report.xml"))).contains("failures=\"1\"", "no element matches");
        assertThat(hits()).isEmpty();
    }

    @Test
    void whatASessionWasGivenBesideItsPagesIsSavedToo() {
        open(FORM);
        plumb.ok("walkthrough", "clear");
        plumb.ok("cookies", "set", "sid", "made-up-session");
        plumb.ok("storage", "set", "theme", "made-up-value");
        plumb.ok("offline", "off");
        plumb.ok("cookies", "list");

        assertThat(plumb.ok("walkthrough", "save", "given.walk"))
                .contains("cookies set sid ${PLUMB_SECRET_1}\nstorage set theme ${PLUMB_SECRET_2}\noffline off\nsaved");
    }

    @Test
    void aSavedWalkthroughHasNoRefsSecretsOrPortAndReplays() {
        plumb.ok("walkthrough", "clear");
        String page = site.page(FORM);
        plumb.ok("goto", page);
        plumb.ok("fill", ref("name\\\""), "it's --me");
        String pin = ref("PIN");
        plumb.ok("fill", pin, "4711");
        plumb.fails("click", "#none", "--timeout", "50");
        plumb.ok("click", "e" + (Integer.parseInt(pin.substring(1)) + 2));

        plumb.ok("walkthrough", "save", "send.walk", "--base-url", site.url("/"));

        assertThat(TextFiles.read(home.resolve("send.walk")))
                .isEqualTo("""
                # Needs the variable PLUMB_SECRET_1.
                goto %s
                fill 'aria=textbox "Full \\"name\\""' "it's --me"
                fill 'aria=textbox "PIN"' ${PLUMB_SECRET_1}
                click 'aria=button "Send" >> nth=2'
                """.formatted(page.substring(page.lastIndexOf('/'))));
        assertThat(plumb.fails("batch", "send.walk")).contains("SECRET_MISSING");
        try (var other = new Terminal(home, Map.of("PLUMB_SECRET_1", "0815"))) {
            other.ok("batch", "send.walk", "--base-url", site.url("/"), "--session", "replay");
            assertThat(other.ok("console", "--session", "replay")).isEqualTo("log: hit it's --me,0815");
        }
        assertThat(plumb.fails("walkthrough", "save", "send.walk")).contains("FILE_EXISTS");
    }
}
