package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SnapshotOptionsTest extends PageFixture {
    private static final String LONG = "<p>Some words of a long page.</p>".repeat(1000);

    @Test
    void aTargetLimitsTheSnapshotToItsElement() {
        open("""
                Outside<form id=f>Inside<iframe srcdoc="<p id=p>Framed</p>"></iframe></form>
                <div hidden><p id=h>Unseen</p></div><button onclick=this.remove()>Once</button>""");
        String once = ref("Once");

        assertThat(shown("#f")).isEqualTo("form:\n Inside\n iframe:\n  Framed");
        assertThat(shown("#p")).isEqualTo("Framed");
        assertThat(shown(once)).isEqualTo("button \"Once\" [e]");
        assertThat(plumb.fails("snapshot", "#h")).contains("BROWSER_NOT_VISIBLE");
        assertThat(plumb.fails("snapshot", "#none", "--timeout", "200")).contains("no element matches");
        plumb.ok("click", once);
        assertThat(plumb.fails("snapshot", once)).contains("BROWSER_REF_STALE");
    }

    @Test
    void interactiveKeepsTheControlsAndTheGroupsAroundThem() {
        open("<h1>Shop</h1><nav>No links</nav><dialog open aria-label=Sure>Really?<button>Yes</button></dialog>");

        assertThat(shown("--interactive")).isEqualTo("dialog \"Sure\":\n button \"Yes\" [e]");
        assertThat(shown("h1", "--interactive")).isEqualTo("(no controls)");
    }

    @Test
    void aDiffHasAllThatChangedSinceTheLastSnapshot() {
        open("<p id=p>Empty</p><button onclick=\"p.textContent='Full'\">Add</button><input aria-label=Name>");

        assertThat(shown("--diff")).startsWith("(no earlier snapshot").contains("Empty");
        assertThat(shown("#p")).isEqualTo("Empty");
        plumb.ok("click", "button");
        plumb.ok("fill", "input", "Ann");

        assertThat(shown("#p", "--diff")).isEqualTo("+ Full\n- Empty");
        assertThat(shown("--diff")).isEqualTo("+ Full\n+ textbox \"Name\" [e] value=\"Ann\"\n- Empty");
        assertThat(shown("--diff")).isEqualTo("(no changes)");
    }

    @Test
    void aLongPageComesInPagesUnlessAllIsAskedFor() {
        open(LONG + "<button>End</button>");

        assertThat(shown()).doesNotContain("End").contains("page 1 of 2: repeat with --page 2");
        assertThat(shown("--page", "2")).endsWith("button \"End\" [e]\n(page 2 of 2)");
        assertThat(shown("--all")).hasLineCount(1001);
        assertThat(plumb.fails("snapshot", "--page", "3")).contains("BROWSER_PAGE_PAST_END");
        assertThat(plumb.fails("snapshot", "--page", "0")).contains("BAD_USAGE");
    }

    @Test
    void theSecondPageOfADiffGoesOnFromTheFirst() {
        open("<button onclick='d.hidden=false'>Show</button><div id=d hidden>" + LONG + "End</div>");
        shown();
        plumb.ok("click", "button");

        assertThat(shown("--diff")).contains("page 1 of 2");
        assertThat(shown("--diff", "--page", "2")).endsWith("+ End\n(page 2 of 2)");
        assertThat(shown("--diff")).isEqualTo("(no changes)");
    }

    @Test
    void findSearchesPastTheBudgetAndAcrossLinks() {
        open(LONG + "<h2>Terms</h2><p>One<p>Two<p>Pay now (<a href=#>or later</a>).<p>Three<p>Four");

        assertThat(withoutNumbers(plumb.ok("find", "NOW (or  later)"))).isEqualTo("""
                1 match
                  heading "Terms" level=2
                  Two
                > Pay now (
                > link "or later" [e]
                > ).
                  Three""");
        assertThat(plumb.ok("find", "link")).isEqualTo("0 matches");
        assertThat(plumb.ok("find", "link \"or")).startsWith("1 match\n");
        assertThat(plumb.fails("find", " ")).contains("BAD_USAGE");
    }

    @Test
    void aMatchInALongValueKeepsItsRef() {
        open("<textarea aria-label=Notes>" + "hay ".repeat(500) + "needle" + " hay".repeat(500) + "</textarea>");

        assertThat(withoutNumbers(plumb.ok("find", "needle")))
                .contains("> textbox \"Notes\" [e]…", "hay needle hay")
                .hasSizeLessThan(300);
    }

    private static String shown(String... words) {
        String[] line = Stream.concat(Stream.of("snapshot"), Stream.of(words)).toArray(String[]::new);
        return withoutNumbers(plumb.ok(line).split("\n\n", 2)[1]);
    }
}
