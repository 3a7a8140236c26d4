package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FillTest extends PageFixture {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<input id=f value=old>",
                "<textarea id=f>old</textarea>",
                "<div id=f contenteditable><p>old<p>text</div>"
            })
    void replacesAndClearsTextThroughTrustedInput(String field) {
        open(field + "<script>f.oninput = e => hit(e.isTrusted + ':' + (f.value ?? f.innerText).trim())</script>");

        plumb.ok("fill", "#f", "안녕 世界 42 😀");
        plumb.ok("fill", "#f", "");

        assertThat(hits()).containsExactly("true:안녕 世界 42 😀", "true:");
    }

    @Test
    void reachesAFieldInACrossSiteFrame() {
        open("<input autofocus><iframe src=" + site.crossSitePage("<input aria-label=Card>") + "></iframe>");

        assertThat(withoutNumbers(plumb.ok("fill", ref("Card"), "4242")))
                .isEqualTo("filled textbox \"Card\" [e]\n+ textbox \"Card\" [e] value=\"4242\"");
    }

    @Test
    void aPageThatRevertsTheTextFailsTheFill() {
        open("<input oninput=\"setTimeout(() => value = 'old')\">");

        assertThat(plumb.fails("fill", "input", "new")).contains("BROWSER_FILL_MISMATCH", "holds \"old\"");
    }

    @Test
    void aMaskThatOnlyReformatsSucceedsAndShowsTheValue() {
        open("<input oninput=\"value = value.replace(/(...)(.*)/, '($1) $2')\">");

        assertThat(plumb.ok("fill", "input", "5551234")).contains("shows it as \"(555) 1234\"");
    }

    @ParameterizedTest
    @CsvSource({
        "readonly, is read-only",
        "disabled, is disabled",
        "maxlength=2, at most 2 characters",
        "type=number, cannot hold that value",
        "type=button, takes no text",
        "onfocus=other.focus(), does not take the focus"
    })
    void aFieldThatCannotTakeTheTextIsLeftAlone(String attribute, String reason) {
        open("<body oninput=hit(1)><input id=f value=5 " + attribute + "><input id=other>");

        assertThat(plumb.fails("fill", "#f", "abc", "--timeout", "300")).contains(reason);
        assertThat(hits()).isEmpty();
    }

    @Test
    void aFieldBehindAModalLayerIsNotFilled() {
        open("<input><div style=position:fixed;inset:0>Sign in first</div>");

        assertThat(plumb.fails("fill", "input", "a", "--timeout", "300")).contains("\"Sign in first\" covers");
    }

    @Test
    void aCodeEditorIsFilledAndReadThroughItsClipboardEvents() {
        open("""
                <textarea id=t style=color:transparent></textarea><script>let model = 'old';
                t.onpaste = e => { model = e.clipboardData.getData('text'); return false };
                t.oncopy = e => { e.clipboardData.setData('text/plain', model); return false }</script>""");

        plumb.ok("fill", "#t", "f() {\n  1\n}");

        assertThat(plumb.ok("eval", "model")).isEqualTo("f() {\n  1\n}").isEqualTo(plumb.ok("value", "#t"));
    }

    @Test
    void aDateFieldTakesItsStandardForm() {
        open("<input type=date onchange=hit(value)>");

        plumb.ok("fill", "input", "2027-03-04");

        assertThat(hits()).containsExactly("2027-03-04");
    }

    @Test
    void aPasswordIsMaskedWhereverThePageRepeatsIt() {
        open("<input type=password oninput='o.textContent=value;console.error(value)'><p id=o>");

        String all = plumb.ok("fill", "input", "hunter2-xyz") + plumb.ok("snapshot") + plumb.ok("console");

        assertThat(all).contains("error: [redacted]").doesNotContain("hunter2");
    }
}
