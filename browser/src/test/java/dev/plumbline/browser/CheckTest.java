package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest extends PageFixture {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<input type=checkbox aria-label=Gift onchange=hit(checked)>",
                "<label><input type=checkbox hidden onchange=hit(checked)>Gift</label>",
                "<input id=c type=checkbox style=position:absolute;left:-999px onchange=hit(checked)><label for=c>Gift</label>",
                "<div role=switch aria-checked=false onclick=\"hit(ariaChecked = ariaChecked != 'true')\">Gift</div>"
            })
    void clicksOnlyWhenTheStateDiffers(String box) {
        open(box);
        String gift = ref("Gift");

        assertThat(plumb.ok("check", gift)).startsWith("checked");
        assertThat(plumb.ok("check", gift)).endsWith("was already checked");
        assertThat(plumb.ok("uncheck", gift)).startsWith("unchecked");
        assertThat(hits()).containsExactly("true", "false");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<input id=c type=checkbox onclick='return false'> | is unchecked after the click",
                "<p><input id=c type=checkbox onchange='parentNode.innerHTML+=[]'> | is unchecked after the click",
                "<fieldset disabled><input id=c type=checkbox></fieldset> | is disabled",
                "<p aria-disabled=true><b id=c role=checkbox>Gift</b> | is disabled",
                "<b id=c role=checkbox aria-readonly=true>Gift</b> | is read-only",
                "<button id=c>Gift</button> | BROWSER_NOT_CHECKABLE"
            })
    void aBoxThatDoesNotTakeTheChangeFails(String box, String reason) {
        open(box);

        assertThat(plumb.fails("check", "#c", "--timeout", "400")).contains(reason);
    }

    @Test
    void aMixedBoxIsClickedUntilItIsOff() {
        open("<input id=c type=checkbox onchange=hit(checked)><script>c.indeterminate = true</script>");

        assertThat(plumb.ok("uncheck", "#c")).startsWith("unchecked");
        assertThat(hits()).containsExactly("true", "false");
    }

    @Test
    void aRadioButtonCannotBeUnchecked() {
        open("<input type=radio checked>");

        assertThat(plumb.fails("uncheck", "input")).contains("Check another of its group");
    }
}
