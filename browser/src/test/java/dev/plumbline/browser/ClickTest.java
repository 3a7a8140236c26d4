package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClickTest extends PageFixture {
    private static final String COVER = "style='position:fixed;inset:0' onmousedown=\"hit('cover')\"";

    @Test
    void theReplySaysWhatChangedOnceRequestsAndRenderingAreDone() {
        open("""
                <button onclick="fetch('/slow').then(() => fetch('/slow')).then(() =>
                requestAnimationFrame(() => o.innerHTML = '<a href=#>Saved</a>'))">Save</button><p id=o>Draft""");

        assertThat(withoutNumbers(plumb.ok("click", "button")))
                .isEqualTo("clicked button \"Save\" [e]\n+ link \"Saved\" [e]\n- Draft");
    }

    @Test
    void renderingThatIsPutOffToLaterFramesIsAwaited() {
        open("""
                <button onclick="requestAnimationFrame(() => requestAnimationFrame(() => this.after('Drawn')))">
                Draw</button>""");

        assertThat(plumb.ok("click", "button")).endsWith("+ Drawn");
    }

    /** Chrome's mix-up of worlds, which Discovery avoids, shows only now and then. */
    @Test
    void refsOfElementsWithListenersWorkInDocumentAfterDocument() {
        for (int round = 0; round < 15; round++) {
            open("<button id=b>Go</button><script>b.onclick = () => hit(1)</script>");

            plumb.ok("click", ref("Go"));

            assertThat(hits()).containsExactly("1");
        }
    }

    @Test
    void aCoverIsNamedAndNeverClicked() {
        open("<button onclick=hit(1)>Save</button><div id=banner " + COVER + ">Cookies</div>");

        assertThat(plumb.fails("click", "button", "--timeout", "300"))
                .contains("div#banner \"Cookies\" covers button \"Save\"");
        assertThat(hits()).isEmpty();
    }

    @Test
    void aCoverThatAppearsUnderThePointerGetsNothingAndTheClickIsTriedAgain() {
        open("<button onclick=\"hit('button')\" onmousemove='onmousemove=null;c.hidden=false;"
                + "setTimeout(()=>c.hidden=true,150)'>Save</button><div id=c hidden " + COVER + "></div>");

        plumb.ok("click", "button");

        assertThat(hits()).containsExactly("button");
    }

    @Test
    void waitsUntilTheElementExistsAndIsEnabled() {
        open("""
                <body><script>setTimeout(() => {
                document.body.innerHTML = '<button id=b disabled onclick=hit(1)><b>Go</b></button>';
                setTimeout(() => b.disabled = false, 150) }, 150)</script>""");

        plumb.ok("click", "text=Go");

        assertThat(hits()).containsExactly("1");
    }

    @Test
    void scrollsOutFromUnderAStickyHeader() {
        open("""
                <div style="position:fixed;inset:0 0 auto;height:450px" onclick="hit('header')"></div>
                <button style="margin:2000px 0" onclick="hit('far')">Far</button>""");

        plumb.ok("click", "button");

        assertThat(hits()).containsExactly("far");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"#b", "text=Pay now", "text=pay", "aria=Pay now", "aria=button \"Pay now\"", "xpath=//button"})
    void everyKindOfSelectorReachesAClosedRootInACrossSiteFrameBelowTheFold(String target) {
        String inner = site.crossSitePage("""
                <div style=margin-top:400px><template shadowrootmode=closed>
                <button id=b onclick=hit(1)>Pay now</button></template></div>""");
        open("<iframe style='margin-top:1500px;border:9px solid;padding:30px' src=" + inner + "></iframe>");

        plumb.ok("click", target);

        assertThat(hits()).containsExactly("1");
    }

    @Test
    void worksInASandboxWithoutScripts() {
        open("<iframe sandbox srcdoc='<input type=checkbox aria-label=Agree>'></iframe>");

        assertThat(plumb.ok("click", ref("Agree"))).endsWith("checked");
    }

    @Test
    void aHiddenCheckboxIsClickedThroughItsLabel() {
        open("<label><input type=checkbox hidden>Agree</label>");

        assertThat(plumb.ok("click", ref("Agree"))).endsWith("checked");
    }

    @Test
    void aCardIsClickedBesideTheButtonInItsMiddle() {
        open("""
                <div id=card onclick="hit(event.target.localName)" style="display:grid;place-items:center;height:200px">
                <span style=position:absolute;left:0>Invoice</span><button>Delete</button></div>""");

        plumb.ok("click", "#card");

        assertThat(hits()).containsExactly("div");
    }

    @Test
    void aTargetMustBeValidAndMatchOneElement() {
        open("<button onclick=hit(1)>Delete</button>".repeat(2));

        assertThat(withoutNumbers(plumb.fails("click", "button")))
                .contains("BROWSER_TARGET_AMBIGUOUS", "2 elements match:\n  button \"Delete\" [e]");
        assertThat(plumb.fails("click", "button[")).contains("BROWSER_TARGET_INVALID");
        assertThat(plumb.fails("click", "e999999")).contains("BROWSER_REF_STALE");
        assertThat(plumb.fails("--timeout", "300", "click", "#none")).contains("no element matches");
        assertThat(hits()).isEmpty();
    }

    @Test
    void aNavigationIsAwaitedEvenFromAPageThatAsksToStay() {
        String next = site.crossSitePage("<title>Next</title><script src=/slow></script><h1>There</h1>");
        open("<form action=" + next
                + "><button>Send</button></form><script>onbeforeunload=e=>e.preventDefault()</script>");

        assertThat(plumb.ok("click", "button")).contains("url: " + next, "title: Next");
        assertThat(outline()).contains("There");
    }

    @Test
    void aRequestThatNeverEndsIsNamedAndFailsNothing() {
        open("<button onclick=\"fetch('/hang')\">Poll</button>");

        assertThat(plumb.ok("click", "button", "--timeout", "600")).endsWith("still loading: GET " + site.url("/hang"));
    }
}
