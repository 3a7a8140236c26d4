package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HistoryTest extends PageFixture {
    @Test
    void backAndForwardCrossSitesAndEndWithAnError() {
        String first = site.page("<title>First</title><button onclick=hit(1)>One</button>");
        String second = site.crossSitePage("<title>Second</title><link rel=stylesheet href=/slow><h1>Two</h1>");
        plumb.ok("page", "new", first);
        assertThat(plumb.fails("back")).contains("BROWSER_HISTORY_END");
        plumb.ok("goto", second);

        assertThat(plumb.ok("back")).isEqualTo("went back\nurl: " + first + "\ntitle: First");
        plumb.ok("click", ref("One"));
        assertThat(hits()).containsExactly("1");
        assertThat(plumb.ok("forward")).endsWith("title: Second");
        assertThat(outline()).contains("Two");
        assertThat(plumb.fails("forward")).contains("BROWSER_HISTORY_END");
    }

    @Test
    void aStepWithinTheDocumentShowsWhatChangedAndKeepsRefs() {
        open("""
                <p id=p>List</p><button onclick="history.pushState(1,'','?item');p.textContent='Item'">Open</button>
                <script>onpopstate=e=>p.textContent=e.state?'Item':'List'</script>""");
        String button = ref("Open");
        plumb.ok("click", button);

        assertThat(plumb.ok("back")).contains("url: ", "+ List").doesNotContain("?item");
        assertThat(plumb.ok("forward")).contains("?item", "+ Item");
        plumb.ok("click", button);
    }

    @Test
    void reloadGetsTheNewPageAlsoFromOneThatAsksToStay() {
        String url =
                site.serve("/edited", 200, "text/html", "<input><script>onbeforeunload=e=>e.preventDefault()</script>");
        plumb.ok("goto", url);
        plumb.ok("click", "input");
        site.serve("/edited", 200, "text/html", "<title>New</title>");

        assertThat(plumb.ok("reload")).contains("title: New", "beforeunload");
    }

    @Test
    void reloadFailsWhenTheServerHasGone() {
        try (var brief = new Site()) {
            plumb.ok("goto", brief.page("Here"));
        }

        assertThat(plumb.fails("reload")).contains("BROWSER_NAVIGATION_FAILED", "ERR_CONNECTION_REFUSED");
    }
}
