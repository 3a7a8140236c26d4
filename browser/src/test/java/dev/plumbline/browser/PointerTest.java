package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PointerTest extends PageFixture {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--double | click0 click0 dblclick0",
                "--right | contextmenu2 auxclick2",
                "--middle | auxclick1",
                "--modifier=Shift | click0shift"
            })
    void eachKindOfClickMakesItsEvents(String option, String events) {
        open("""
                <button>Go</button><script>onclick = ondblclick = onauxclick = oncontextmenu = e => {
                hit(e.type + e.button + (e.shiftKey ? 'shift' : '')); return false }</script>""");

        plumb.ok("click", "button", option);

        assertThat(String.join(" ", hits())).isEqualTo(events);
    }

    @Test
    void aPointIsInTheViewportOrInTheElement() {
        open("<body style=margin:50px><canvas onclick=hit([event.offsetX,event.offsetY])></canvas>");

        plumb.ok("click", "--at", "60,70");
        plumb.ok("click", "canvas", "--at", "5,6");

        assertThat(hits()).containsExactly("10,20", "5,6");
        assertThat(plumb.fails("click", "canvas", "--at", "400,6")).contains("BROWSER_POINT_OUTSIDE");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<div style='transform:rotate(40deg) scale(.5);margin:200px'>@</div>",
                "<div style=zoom:3>@</div>",
                "<div style='overflow:auto;height:90px;width:200px'><p style='padding:900px'>@</div>",
                "<style>@keyframes in{from{translate:900px}}</style><div style='animation:in .2s'>@</div>",
                "<style>@keyframes on{to{translate:90px}}</style><div style='animation:on 3s infinite'>@</div>",
                "<div style=pointer-events:none><span style=pointer-events:auto>@</span></div>",
                "<fieldset disabled><legend>@</legend></fieldset>",
                "<iframe style='transform:scale(.5);zoom:1.5' srcdoc='<p style=margin:70px>@'></iframe>"
            })
    void theClickFindsItsElement(String around) {
        open(around.replaceFirst("@(?!key)", "<button onclick=top.arrive()>Go</button>")
                + "<script>function arrive() { hit(1) }</script>");

        plumb.ok("click", "button");

        assertThat(hits()).containsExactly("1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<div inert>@</div> | is inert",
                "@<dialog id=d>Terms</dialog><script>d.showModal()</script> | behind the modal dialog",
                "<div style=pointer-events:none>@</div> | takes no pointer events",
                "<fieldset disabled>@</fieldset> | is disabled",
                "<div aria-disabled=true>@</div> | is disabled",
                "<div onmousedown='innerHTML += []'>@</div> | replaced the element while the button was down",
                "<div onmousedown=style.marginTop='90px'>@</div> | moved the element while the button was down"
            })
    void aClickThatCannotArriveFailsAndSaysWhy(String around, String reason) {
        open(around.replace("@", "<button onclick=hit(1)>Go</button>"));

        assertThat(plumb.fails("click", "button", "--timeout", "300")).contains(reason);
        assertThat(hits()).isEmpty();
    }

    @Test
    void aMenuThatOpensOverItsButtonOnThePressIsNoFailure() {
        open(
                "<button onmousedown=m.hidden=false>Open</button><p id=m hidden style='position:fixed;inset:0;margin:0'>Menu");

        assertThat(plumb.ok("click", "button")).endsWith("+ Menu");
    }

    @Test
    void aDebouncedResultIsInTheReplyAndALongTimerIsNotAwaited() {
        open("""
                <input oninput="clearTimeout(window.t); setTimeout(() => o.append('Late'), 5000);
                t = setTimeout(() => fetch('/slow').then(() => o.append('3 results')), 200)"><p id=o>""");

        assertThat(plumb.ok("type", "input", "cat")).contains("+ 3 results").doesNotContain("Late");
    }

    @Test
    void aFieldThatRevertsAMomentLaterFailsTheFill() {
        open("<p><input oninput=\"setTimeout(() => parentNode.innerHTML += '', 200)\">");

        assertThat(plumb.fails("fill", "input", "new")).contains("BROWSER_FILL_MISMATCH");
    }

    @Test
    void onALargePageChangesWithoutAMutationAreStillReported() {
        open("<style>a{display:none}b:hover+a{display:block}</style><b>Menu</b><a href=#>Item</a><input type=checkbox>"
                + "<button>Idle</button>" + "<p>Row".repeat(500));

        // An earlier test may have left the pointer on the menu.
        plumb.ok("hover", "button");
        assertThat(plumb.ok("click", "button").lines()).hasSize(1);
        assertThat(plumb.ok("hover", "b")).contains("+ link \"Item\"");
        plumb.ok("hover", "button");
        assertThat(plumb.ok("click", "input")).endsWith("checked");
    }

    @Test
    void aChoiceThatRaisesADialogIsMadeOnce() {
        open("<select onchange=\"hit(confirm('Sure?'))\"><option>A<option>B</select>");

        assertThat(plumb.ok("select", "select", "B")).contains("confirm \"Sure?\" is open");
        plumb.ok("dialog", "accept");

        assertThat(hits()).containsExactly("true");
    }
}
