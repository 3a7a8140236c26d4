package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SelectTest extends PageFixture {
    private static final String SIZES = "<option value=s>Small<option value=l>Large<option disabled>Huge</select>";
    private static final String COMBOBOX = """
            <div id=c role=combobox aria-label=Size aria-expanded=false aria-controls=l tabindex=0>Pick</div>
            <ul id=l role=listbox hidden><li role=option>Large<li role=option>Extra Large</ul><script>
            const show = open => { l.hidden = !open; c.ariaExpanded = open };
            c.onclick = () => show(true);
            onkeydown = e => e.key == 'Escape' && show(false);
            l.onclick = e => { show(false); hit(c.textContent = e.target.textContent) }</script>""";

    @Test
    void aNativeListIsSetByLabelOrValueAndOnlyWhenItDiffers() {
        open("<select onchange=hit(value)>" + SIZES);

        assertThat(plumb.ok("select", "select", "Large")).startsWith("selected \"Large\" in combobox");
        plumb.ok("select", "select", "large");
        plumb.ok("select", "select", "s");

        assertThat(hits()).containsExactly("l", "s");
    }

    @Test
    void aMultipleListGetsExactlyTheNamedOptions() {
        open("<select multiple onchange='hit([...selectedOptions].map(o=>o.value))'><option selected>Tiny" + SIZES);

        plumb.ok("select", "select", "Small", "l");

        assertThat(hits()).containsExactly("s,l");
    }

    @Test
    void aChoiceThatCannotBeMadeChangesNothing() {
        open("<select onchange=hit(value)>" + SIZES);

        assertThat(plumb.fails("select", "select", "Tiny", "--timeout", "600"))
                .contains("BROWSER_OPTION_MISSING", "\"Small\", \"Large\"");
        assertThat(plumb.fails("select", "select", "Huge")).contains("BROWSER_OPTION_DISABLED");
        assertThat(plumb.fails("select", "select", "Large", "Small")).contains("takes one option");
        assertThat(hits()).isEmpty();
    }

    @Test
    void aChoiceThatThePageUndoesFails() {
        open("<select onchange='selectedIndex = 0'>" + SIZES);

        assertThat(plumb.fails("select", "select", "Large")).contains("BROWSER_SELECT_MISMATCH", "shows \"Small\"");
    }

    @Test
    void anAriaComboboxIsOpenedAndItsOptionClicked() {
        open(COMBOBOX);

        assertThat(plumb.ok("select", "#c", "Large")).startsWith("selected \"Large\"");
        assertThat(hits()).containsExactly("Large");
    }

    @Test
    void aMissingAriaOptionListsTheRealOnesAndLeavesTheListClosed() {
        open(COMBOBOX);

        assertThat(plumb.fails("select", "#c", "Tiny", "--timeout", "1000")).contains("\"Large\", \"Extra Large\"");
        assertThat(outline()).contains("collapsed");
    }

    @Test
    void anAriaComboboxThatIgnoresTheClickFails() {
        open(COMBOBOX + "<script>c.textContent = 'Extra Large'; l.onclick = () => show(false)</script>");

        assertThat(plumb.fails("select", "#c", "Large")).contains("BROWSER_SELECT_MISMATCH");
    }

    @Test
    void anOptionThatShowsOnlyAfterTypingIsFound() {
        open("""
                <input id=c role=combobox aria-controls=l><ul id=l role=listbox></ul><script>
                c.oninput = () => setTimeout(() => l.innerHTML = '<li role=option>Oslo', 100);
                l.onclick = e => { hit(c.value = e.target.innerText); l.innerHTML = '' }</script>""");

        plumb.ok("select", "#c", "oslo");

        assertThat(hits()).containsExactly("Oslo");
    }

    @Test
    void aListThatRendersOnlyWhatIsInViewIsSearchedByScrolling() {
        open("""
                <div id=l role=listbox style="height:100px;overflow:auto;position:relative"><div id=w style=height:600px>
                </div></div><script>l.onclick = e => hit(e.target.innerText, e.target.ariaSelected = true);
                (l.onscroll = () => { const n = Math.round(l.scrollTop / 100); w.innerHTML =
                `<div role=option style="position:absolute;top:${n * 100}px">Row ${n}</div>` })()</script>""");

        plumb.ok("select", "#l", "Row 4");

        assertThat(hits()).containsExactly("Row 4");
    }

    @Test
    void anAriaListboxKeepsWhatIsAlreadySelected() {
        open("""
                <ul role=listbox aria-multiselectable=true
                onclick="const o = event.target; o.ariaSelected = o.ariaSelected != 'true'; hit(o.innerText)">
                <li role=option aria-selected=true>Red<li role=option>Blue</ul>""");

        plumb.ok("select", "ul", "Red", "Blue");

        assertThat(hits()).containsExactly("Blue");
    }
}
