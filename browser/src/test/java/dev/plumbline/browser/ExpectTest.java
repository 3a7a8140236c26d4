package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpectTest extends PageFixture {
    private static final String ORDER = """
            <title>Your order</title><p id=total>11 items</p><p id=note hidden>Saved</p><li>a<li>b
            <input id=name aria-label=Name value=Ann disabled><input id=gift type=checkbox aria-label=Gift checked>
            <iframe hidden srcdoc="<b>framed</b>"></iframe>""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            li                              | li matches 2 visible elements
            li,--count,2                    | li matches 2 elements
            b,--hidden                      | b is hidden
            .spinner,--gone                 | nothing matches .spinner
            input#name,--disabled,--value,Ann | textbox "Name" is disabled; textbox "Name" holds "Ann"
            input#gift,--checked            | checkbox "Gift" is checked
            p#total,--text,11 items,--exact | p#total shows "11 items"
            --no-text,Saved,--title,order   | the title is "Your order"; the page does not show "Saved"
            li >> nth=2,--js,el.innerText   | the code gives "b"
            """)
    void whatHoldsIsConfirmed(String words, String seen) {
        open(ORDER);

        assertThat(plumb.ok(("expect," + words).split(","))).isEqualTo("ok: " + seen);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            p#note,--gone          | Expected p#note to be gone, but p#note matches 1 element
            p#note,--text,Saved    | but p#note is hidden
            input#gift,--unchecked | but checkbox "Gift" is checked
            p#total,--unchecked    | is nothing that can be checked
            input#name,--value,Bo  | holds "Ann", not "Bo"
            --text,1 item          | but it shows "11 items a b"
            .none,--no-text,x      | but nothing matches .none
            li,--text,a            | but 2 elements match
            --js,app.ready         | app is not defined
            """)
    void aFailureSaysWhatWasSeenInstead(String words, String message) {
        open(ORDER);

        assertThat(plumb.fails(("expect,--timeout,300," + words).split(",")))
                .contains("BROWSER_EXPECT_FAILED", message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"h1", "--text,Arrived", "--url,*/arrival", "--js,document.querySelector('h1')"})
    void aWaitOutlastsANavigation(String words) {
        site.serve("/arrival", 200, "text/html", "<h1>Arrived</h1>");
        open("");
        plumb.ok("eval", "setTimeout(() => location = '/arrival', 50)");

        assertThat(plumb.ok(("wait," + words).split(","))).startsWith("ok: ");
        assertThat(plumb.ok("eval", "location.pathname")).isEqualTo("/arrival");
    }

    @Test
    void aPauseIsNotLimitedByTheTimeout() {
        assertThat(plumb.ok("wait", "0.1s", "--timeout", "20")).isEqualTo("ok: waited 100 ms");
    }

    @Test
    void aRefThatIsGoneCanOnlyBeExpectedToBeSo() {
        open("<button onclick=this.remove()>Go</button>");
        String ref = ref("Go");
        plumb.ok("click", ref);

        plumb.ok("expect", ref, "--gone");
        assertThat(plumb.fails("expect", ref)).contains("BROWSER_REF_STALE");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"expect", "expect,--checked", "expect,--text, ", "expect,a,--visible,--gone", "wait,5,--url,x"})
    void aConditionThatSaysNothingIsWrongUsage(String words) {
        assertThat(plumb.fails(words.split(","))).contains("BAD_USAGE");
    }
}
