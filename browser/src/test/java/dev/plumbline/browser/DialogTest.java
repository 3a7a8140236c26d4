package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DialogTest extends PageFixture {
    private static final String QUESTION = "<button onclick=\"this.after('Got '+confirm('Sure?'))\">Delete</button>";

    @Test
    void aConfirmStaysOpenAndOtherVerbsDoNothingUntilItIsAnswered() {
        open(QUESTION);

        assertThat(plumb.ok("click", "button")).contains("clicked", "dialog: confirm \"Sure?\" is open");
        assertThat(plumb.fails("eval", "hit('late')")).contains("BROWSER_DIALOG_OPEN", "dialog accept");
        assertThat(plumb.ok("dialog", "accept")).contains("accepted confirm \"Sure?\"", "+ Got true");
        assertThat(hits()).isEmpty();
        assertThat(plumb.fails("dialog", "dismiss")).contains("BROWSER_NO_DIALOG");
        plumb.ok("click", "button");
        assertThat(plumb.ok("dialog", "dismiss")).contains("Got false");
    }

    @Test
    void promptsFollowEachOtherInACrossSiteFrame() {
        String frame = site.crossSitePage("<input oninput=\"hit(prompt('Name?','Ann'));hit(prompt('City?','Oslo'))\">");
        open("<iframe src=" + frame + "></iframe>");

        assertThat(plumb.ok("fill", "input", "x")).contains("prompt \"Name?\" is open with \"Ann\"");
        assertThat(plumb.ok("dialog", "accept", "Bo")).contains("prompt \"City?\" is open");
        plumb.ok("dialog", "accept");
        assertThat(hits()).containsExactly("Bo", "Oslo");
    }

    @Test
    void aDialogDuringLoadingEndsGotoAndTheNextGotoDismissesIt() {
        String asks = site.page("<script>confirm('One');confirm('Two')</script><h1>Inside</h1>");

        assertThat(plumb.ok("goto", asks)).contains("confirm \"One\" is open");
        assertThat(plumb.ok("goto", site.page(QUESTION))).contains("confirm \"One\" was dismissed");
        assertThat(outline()).contains("Delete");
    }

    @Test
    void aScriptThatAsksFailsAtOnceAndClosingItsTabEndsTheDialog() {
        plumb.ok("page", "new", site.page("Asking"));

        assertThat(plumb.fails("eval", "confirm('Go on?')")).contains("BROWSER_DIALOG_OPEN", "Go on?");
        plumb.ok("page", "close");
        assertThat(plumb.ok("eval", "1+1")).isEqualTo("2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"select select b", "check [type=checkbox]", "fill [type=date] 2027-01-02", "hover button"})
    void everyActionSucceedsAndNamesTheDialogThatItRaised(String command) {
        open("""
                <body onchange="hit(confirm('Sure?'))"><select><option>a<option>b</select><input type=checkbox>
                <input type=date><button onmouseenter="this.onmouseenter=null;hit(confirm('Sure?'))" style="margin:300px">Over</button>""");

        assertThat(plumb.ok(command.split(" ")))
                .contains("confirm \"Sure?\" is open")
                .doesNotContain("left the page");
        plumb.ok("dialog", "policy", "dismiss");
        plumb.ok("dialog", "policy", "ask");
        assertThat(hits()).containsExactly("false");
        plumb.ok("hover", "select");
    }

    @Test
    void aPolicyAnswersAtOnce() {
        open(QUESTION);
        plumb.ok("dialog", "policy", "accept");
        assertThat(plumb.ok("click", "button")).contains("was accepted", "Got true");
        plumb.ok("dialog", "policy", "dismiss");
        assertThat(plumb.ok("click", "button")).contains("was dismissed", "Got false");
        plumb.ok("dialog", "policy", "ask");
    }
}
