package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KeysTest extends PageFixture {
    @ParameterizedTest
    @ValueSource(
            strings = {"<input id=f value=a>", "<textarea id=f>a</textarea>", "<div id=f contenteditable><p>a</div>"})
    void mixedScriptsDigitsAndEmojiAllArriveAfterWhatWasThere(String field) {
        open(field + "<script>let keys = 0; f.onkeydown = e => keys += e.isTrusted</script>");
        String text = "B東京2024年 안녕😀👩‍💻'?";

        assertThat(plumb.ok("type", "#f", text)).startsWith("typed into").doesNotContain("which");

        assertThat(plumb.ok("value", "#f")).isEqualTo("a" + text);
        assertThat(plumb.ok("eval", "keys")).isEqualTo(String.valueOf(text.codePointCount(0, text.length())));
    }

    @Test
    void withoutATargetKeysGoToTheFocusEvenInAnotherSitesFrame() {
        open("<iframe src=" + site.crossSitePage("<input aria-label=Card>") + "></iframe>");
        assertThat(plumb.fails("type", "x", "--timeout", "200")).contains("no text field has the focus");
        plumb.ok("click", "input");

        assertThat(plumb.ok("type", "42")).contains("value=\"42\"");
        assertThat(plumb.ok("press", "Backspace")).contains("on textbox \"Card\"", "value=\"4\"");
    }

    @Test
    void aCodeFollowsTheFocusFromBoxToBox() {
        open("<body oninput=event.target.nextElementSibling?.focus()>" + "<input maxlength=1>".repeat(3));

        assertThat(plumb.ok("type", "input:first-child", "123")).contains("\"1\"", "\"2\"", "\"3\"");
    }

    @Test
    void keysNeverReachAFieldThatStealsTheFocus() {
        open("<input type=password id=f oninput='value[2] && chat.focus()'><input id=chat oninput=hit(value)>");

        assertThat(plumb.fails("type", "#f", "hunter2-xyz"))
                .contains("BROWSER_FOCUS_LOST", "after 3")
                .doesNotContain("hun");
        assertThat(hits()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "readonly, is read-only",
        "disabled, is disabled",
        "maxlength=2, holds \"ab\"",
        "onkeydown=return!1, holds \"\""
    })
    void typingThatDoesNotArriveFails(String attribute, String reason) {
        open("<input " + attribute + ">");

        assertThat(plumb.fails("type", "input", "abc", "--timeout", "400")).contains(reason);
    }

    @Test
    void aTypedPasswordIsMasked() {
        open("<input type=password oninput='o.textContent=value'><p id=o>");

        assertThat(plumb.ok("type", "input", "hunter2-xyz") + outline())
                .contains("[redacted]")
                .doesNotContain("hunter");
    }

    @Test
    void enterSubmitsAndTheNavigationIsAwaited() {
        String next = site.page("<title>Found</title>");
        open("<form action=" + next + "><input name=q value=cats></form>");

        assertThat(plumb.ok("press", "Enter", "input")).contains("url: " + next + "?q=cats", "title: Found");
    }

    @Test
    void editingShortcutsEdit() {
        open("<input id=a value=ab><input id=b>");

        plumb.ok("press", "Control+A", "#a");
        for (String key : List.of("Mod+x", "Tab", "Mod+v", "Mod+v", "Shift+1", "Shift+ArrowLeft", "+")) {
            plumb.ok("press", key);
        }

        assertThat(plumb.ok("eval", "a.value + '|' + b.value")).isEqualTo("|abab+");
    }

    @Test
    void aChordPressesItsModifiersFirstAndAnUnknownKeyIsRefused() {
        open("<script>onkeydown = e => hit([e.key, e.code, e.keyCode, e.ctrlKey])</script>");

        plumb.ok("press", "ctrl+k");

        assertThat(hits()).containsExactly("Control,ControlLeft,17,true", "k,KeyK,75,true");
        assertThat(plumb.fails("press", "Entr")).contains("BROWSER_KEY_UNKNOWN", "'Enter'");
    }
}
