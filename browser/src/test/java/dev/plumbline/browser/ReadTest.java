package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ReadTest extends PageFixture {
    @Test
    void textFollowsWhatIsRenderedThroughFramesAndShadowRoots() {
        open("""
                <h1>One  <b>two</b></h1><p hidden>no</p><iframe src=%s></iframe><div id=h></div>
                <table><tr><td>a <td><td>c</table><pre> x\n\n  y</pre><input value=typed>
                <script>h.attachShadow({mode: 'closed'}).innerHTML = '<p>shadow</p>'</script>
                """.formatted(site.crossSitePage("framed")));

        assertThat(plumb.ok("text")).isEqualTo("One two\nframed\nshadow\na\t\tc\n x\n\n  y");
        assertThat(plumb.ok("html", "#h"))
                .isEqualTo("<div id=\"h\"><template shadowrootmode=\"closed\"><p>shadow</p></template></div>");
    }

    @Test
    void aLongResultIsCutUnlessAllIsAskedFor() {
        open("<p>" + "😀".repeat(20_005));

        assertThat(plumb.ok("text", "p")).startsWith("😀".repeat(20_000) + "\n… 5 more characters");
        assertThat(plumb.ok("text", "p", "--all")).isEqualTo("😀".repeat(20_005));
    }

    @Test
    void valueGivesWhatEachKindOfFieldShows() {
        open("""
                <div contenteditable>rich <b>text</b></div><select><option value=s>Small</select>
                <label><input type=checkbox checked>Agree</label><p>plain""");

        assertThat(plumb.ok("value", "div")).isEqualTo("rich text");
        assertThat(plumb.ok("value", "select")).isEqualTo("Small");
        assertThat(plumb.ok("value", "text=Agree")).isEqualTo("checked");
        assertThat(plumb.fails("value", "p")).contains("BROWSER_NO_VALUE");
    }

    @Test
    void noVerbShowsAPassword() {
        open("<input type=password value='p&w'>");

        assertThat(List.of(plumb.ok("value", "input"), plumb.ok("text", "input"), plumb.ok("attr", "input", "value")))
                .containsOnly("[redacted]");
        assertThat(plumb.ok("html")).contains("<input type=\"password\" value=\"[redacted]\">");
        assertThat(plumb.ok("expect", "input", "--value", "p&w")).doesNotContain("p&w");
        assertThat(plumb.fails("expect", "input", "--value", "q&a", "--timeout", "200"))
                .doesNotContain("p&w", "q&a");
    }

    @Test
    void aMissingAttributeIsNotAnEmptyOne() {
        open("<a href=/x download>x</a>");

        assertThat(plumb.ok("attr", "a", "download")).isEmpty();
        assertThat(plumb.fails("attr", "a", "title")).contains("BROWSER_NO_ATTRIBUTE", "href, download");
    }

    @Test
    void existsChecksTheLiveElementOfARef() {
        open("<button id=b>Go</button>");
        String ref = ref("Go");

        assertThat(plumb.ok("exists", ref)).isEqualTo("true");
        plumb.ok("eval", "b.remove()");
        assertThat(plumb.ok("exists", ref)).isEqualTo("false");
    }

    @Test
    void nthCountsInSnapshotOrder() {
        open("""
                <button value=1>Go</button><iframe src=%s></iframe>
                <div id=h><button value=5>Go</button><button slot=first value=3>Go</button></div><button value=6>Go</button>
                <script>h.attachShadow({mode: 'open'}).innerHTML =
                  '<slot name=first></slot><button value=4>Go</button><slot></slot>'</script>
                """.formatted(site.crossSitePage("<button value=2>Go</button>")));

        for (String selector : List.of("button", "text=Go", "aria=button \"Go\"")) {
            for (int nth = 1; nth <= 6; nth++) {
                assertThat(plumb.ok("attr", selector + " >> nth=" + nth, "value"))
                        .isEqualTo(String.valueOf(nth));
            }
            assertThat(plumb.ok("exists", selector + " >> nth=7")).isEqualTo("false");
            assertThat(plumb.ok("count", selector)).isEqualTo("6");
        }
    }

    @Test
    void aRoleAndNameFindExactlyTheControlsThatASnapshotShowsSo() {
        open("""
                <input><input hidden><input aria-label=Named><button>Say "hi" \\ bye</button>
                <details><summary>More</summary><button>More</button></details>
                <div style=cursor:pointer>%s</div><div onclick=0><button>Inner</button></div>
                <label><input type=checkbox hidden>Styled</label>
                <iframe hidden srcdoc="<button>Inner</button>"></iframe>
                """.formatted("long words ".repeat(30)));

        List<MatchResult> controls = Pattern.compile("(?m)^ *(\\w+) (\".*\" )?\\[(e\\d+)]")
                .matcher(plumb.ok("snapshot"))
                .results()
                .toList();

        assertThat(controls).hasSize(7);
        for (MatchResult control : controls) {
            String target = "aria=" + control.group(1) + " " + Objects.requireNonNullElse(control.group(2), "\"\"");
            assertThat(plumb.ok("html", target)).isEqualTo(plumb.ok("html", control.group(3)));
        }
        assertThat(plumb.ok("count", "aria=clickable \"Inner\"")).isEqualTo("0");
    }
}
