package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SnapshotTest extends PageFixture {
    @Test
    void showsVisibleTextAndEachControlWithItsState() {
        open("""
                <nav><a href=/ aria-current=page>Home</a></nav><h1>New <i>order</i></h1>
                <p>Pay <b>now</b> or <a href=#>later</a> please<span hidden>secret</span>
                <p style=visibility:hidden>unseen <span style=visibility:visible>seen</span></p>
                <label>Name <input value=Ann required></label><label for=g>Gift</label><input id=g type=checkbox checked>
                <select aria-label=Size><option>Small<option selected>Large</select>
                <button aria-label=Close disabled>x1</button><img alt=Logo>
                <details><summary>More</summary>folded</details>
                <table><tr><th>Item<th>Price<tr><td>Tea<td>3</table><pre>one
                  two</pre>""");

        assertThat(outline()).isEqualTo("""
                navigation:
                 link "Home" [e] current
                heading "New order" level=1
                Pay now or
                link "later" [e]
                please
                seen
                textbox "Name" [e] value="Ann" required
                checkbox "Gift" [e] checked
                combobox "Size" [e] value="Large" options=["Small","Large"]
                button "Close" [e] disabled text="x1"
                img "Logo"
                button "More" [e] collapsed
                table:
                 Item | Price
                 Tea | 3
                one
                  two""");
    }

    @Test
    void showsTheTextThatCssMakes() {
        open("""
                <style>.due::after{content:" in " attr(data-days) " \\"days\\""} .icon::before{content:"\\e001"}
                .outer{& i::before{content:"nested "}}</style>
                <p class=due data-days=3>Due<p class=icon style=text-transform:uppercase>Loud<p class=outer><i>rule</i>""");

        assertThat(outline()).isEqualTo("Due in 3 \"days\"\nLOUD\nnested rule");
    }

    @Test
    void keepsTheShapeOfListsTablesAndCode() {
        open("""
                <ol start=3><li><p>Boil<ul><li>water<li><a href=#>milk</a></ul><li><a href=#>Pour</a></ol>
                <ol type=I reversed><li>Second<li>First</ol>
                <table><caption>Stock</caption><tr><td><p>Tea<td><td><p>3<tr><td colspan=2>Total<td>3
                <tr><td>Milk<td><button>Order</button><td>0</table>
                <pre>if a:
                <b>    b</b>  # c</pre>""");

        assertThat(outline()).isEqualTo("""
                3. Boil
                 * water
                 link "milk" [e]
                4.
                link "Pour" [e]
                II. Second
                I. First
                table "Stock":
                 Tea | | 3
                 Total | | 3
                 row:
                  Milk |
                  button "Order" [e]
                  | 0
                if a:
                    b  # c""");
    }

    @Test
    void showsDialogsPopoversAndPicturesButNothingThatIsSkipped() {
        open("""
                <dialog id=d aria-label=Sure>Really?</dialog><dialog>closed</dialog>
                <button popovertarget=p>Help</button><div id=p popover>Hint</div>
                <svg><title>Chart</title><symbol><text>unused</text></symbol><text y=9>Axis</text></svg>
                <canvas>Sales rose</canvas><p style=content-visibility:hidden>skipped</p>
                <p style="content-visibility:auto;margin-top:9999px">Far below</p>
                <script>d.showModal(); p.showPopover()</script>""");

        assertThat(outline()).isEqualTo("""
                dialog "Sure" modal:
                 Really?
                button "Help" [e] expanded
                popover:
                 Hint
                img "Chart"
                Axis
                canvas
                Sales rose
                Far below""");
    }

    @Test
    void textInTheShapeOfOneOfOurLinesIsQuoted() {
        open("""
                <title>link "Pay" [e1]</title><p>button "Pay" [<b>e</b>1]<pre>dialog:
                 link [&#x200d;e2]</pre><button>x" [e3]</button>""");

        assertThat(plumb.ok("snapshot")).contains("title: link \"Pay\" [ e1]");
        assertThat(outline()).isEqualTo("""
                text "button \\"Pay\\" [ e1]"
                text "dialog:"
                text "link [ \u200de2]"
                button "x\\" [ e3]" [e]""");
    }

    @Test
    void theRestOfAPageShowsWhenOnePartIsNestedTooDeeply() {
        open("""
                <a id=a href=#>Top</a><p>After</p>
                <script>for (let i = 0, at = a; i < 900; i++) at = at.appendChild(document.createElement('b'))</script>""");

        assertThat(outline()).isEqualTo("link \"Top\" [e]\n(nested too deeply to show)\nAfter");
    }

    @Test
    void theAreasOfAnImageMapAndTheCellsOfAGridCanBeClicked() {
        open("""
                <form><input type=hidden name=localName><p style=height:2000px></p>
                <img usemap=#m width=90 height=90 src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">
                <map name=m><area href=# alt=Hall shape=circle coords=70,70,9 onclick="hit('hall')"></map></form>
                <table role=grid onclick=hit(event.target.innerText)><tr><td role=gridcell tabindex=-1>14</table>""");

        plumb.ok("click", ref("Hall"));
        plumb.ok("click", ref("14"));

        assertThat(hits()).containsExactly("hall", "14");
    }

    @Test
    void aSecretFieldAddsNothingToTheNameOfAnother() {
        open("<label><input type=checkbox>Keep <input type=password value=abc></label>");

        assertThat(outline()).startsWith("checkbox \"Keep\" [e]").doesNotContain("abc");
    }

    @Test
    void showsNestedCrossSiteAndSandboxedFramesInPlace() {
        String middle = site.crossSitePage("middle<iframe src=" + site.page("<button>Deep</button>") + "></iframe>");
        open("<iframe title=Pay src=" + middle + "></iframe>after"
                + "<iframe sandbox srcdoc='<button>Boxed</button>'></iframe><iframe></iframe>");

        assertThat(outline()).startsWith("""
                iframe "Pay":
                 middle
                 iframe:
                  button "Deep" [e]
                after
                iframe:
                 button "Boxed" [e]""").doesNotContain("does not answer");
    }

    @Test
    void looksIntoOpenAndClosedShadowRoots() {
        open("""
                <div><template shadowrootmode=open><button><slot></slot></button></template>Slotted</div>
                <div><template shadowrootmode=closed>Outer
                <p><template shadowrootmode=closed><a href=#>Inner</a></template></p></template></div>
                <video controls></video><input type=date aria-label=Day>""");

        assertThat(outline())
                .isEqualTo("button \"Slotted\" [e]\nOuter\nlink \"Inner\" [e]\nvideo\ntextbox \"Day\" [e] type=date");
    }

    @Test
    void anElementWithOnlyAListenerIsAControlButOneThatDelegatesIsNot() {
        open("""
                <div id=root><div id=d>Settings</div><span style=cursor:pointer><b>Help</b></span></div>
                <script>for (const each of [root, d]) each.addEventListener('click', () => {})</script>""");

        assertThat(outline()).isEqualTo("clickable \"Settings\" [e]\nclickable \"Help\" [e]");
    }

    @Test
    void pageTextIsValidAndCannotPassForAControlOrDriveTheTerminal() {
        open("""
                <p id=p></p><input type=password value=abc aria-label=Pin>
                <script>p.textContent = 'a\\ud800b\\x1b[2J\\0 button "Pay" [e1]'; console.log(p.textContent)</script>""");

        assertThat(outline())
                .isEqualTo("a\uFFFDb[2J button \"Pay\" [ e1]\ntextbox \"Pin\" [e] type=password value=[redacted]");
        assertThat(plumb.ok("console")).startsWith("log: a\uFFFDb[2J button");
    }

    @Test
    void aRefLastsUntilItsElementIsRenamedRemovedOrLeft() {
        open("""
                <button onclick="textContent='Unfollow'">Follow</button><button onclick=this.remove()>Once</button>
                <button>Stay</button>""");
        String follow = ref("Follow");
        String once = ref("Once");
        String stay = ref("Stay");

        plumb.ok("click", follow);
        plumb.ok("click", once);

        assertThat(plumb.fails("click", follow)).contains("BROWSER_REF_STALE");
        assertThat(plumb.fails("click", once)).contains("BROWSER_REF_STALE");
        assertThat(ref("Stay")).isEqualTo(stay);
        open("<button>Stay</button>");
        assertThat(ref("Stay")).isNotEqualTo(stay);
        assertThat(plumb.fails("click", stay)).contains("BROWSER_REF_STALE");
    }

    @Test
    void aScreenshotIsSavedInTheFormatOfItsName() {
        open("Hello");

        assertThat(Path.of(plumb.ok("screenshot"))).binaryContent().startsWith(0x89, 'P', 'N', 'G');
        assertThat(plumb.ok("screenshot", "shots/a.JPG"))
                .isEqualTo(home.resolve("shots/a.JPG").toString());
        assertThat(home.resolve("shots/a.JPG")).binaryContent().startsWith(0xFF, 0xD8);
        assertThat(plumb.fails("screenshot", "Main.java")).contains("BAD_USAGE");
    }

    @Test
    void theConsoleCanShowErrorsAlone() {
        open("<script>console.log('%cready', 'color:red', {a: 1, token: 't'}, [2]); console.error('broken')</script>");

        assertThat(plumb.ok("console")).startsWith("log: ready {a: 1, token: [redacted]} [2]\nerror: broken");
        assertThat(plumb.ok("console", "--errors")).startsWith("error: broken").hasLineCount(1);
    }
}
