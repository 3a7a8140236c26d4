package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DragAndScrollTest extends PageFixture {
    private static final String CARD =
            "<p id=card draggable=true ondragstart=\"event.dataTransfer.setData('text', 'ann')\">Card</p>";

    @Test
    void dragAndDropCarriesItsDataToAPlaceBelowTheFold() {
        open(CARD + """
                <p id=bin style=margin-top:2000px ondragover="return false"
                ondrop="hit(event.dataTransfer.getData('text')); return false">Bin""");

        assertThat(plumb.ok("drag", "#card", "#bin")).startsWith("dragged");
        assertThat(hits()).containsExactly("ann");
    }

    @Test
    void aDragThatNothingTakesFails() {
        open(CARD + "<p id=a>Plain<p id=b>Text");

        assertThat(plumb.fails("drag", "#card", "#b")).contains("nothing there took the drop");
        assertThat(plumb.fails("drag", "#a", "#b")).contains("the page did not react");
    }

    @Test
    void aPageThatFollowsThePointerGetsItsMoves() {
        open("""
                <div id=k style="position:absolute;width:40px;height:40px" onpointerdown="from = event.x;
                setPointerCapture(event.pointerId)" onpointermove="if (event.buttons) style.left = event.x + 'px'"
                onpointerup="hit(event.x - from)">K</div>""");

        plumb.ok("drag", "#k", "--by", "120,0");

        assertThat(hits()).containsExactly("120");
    }

    @Test
    void rowsThatChangePlacesAreShownInTheirNewOrder() {
        open("<p>Head<p id=a onpointerdown=b.after(a)>Ann<p id=b>Bob<p>Foot");

        assertThat(withoutNumbers(plumb.ok("drag", "#a", "--by", "0,40"))).endsWith("\n~ Bob\n~ clickable \"Ann\" [e]");
    }

    @Test
    void aHiddenSliderIsDraggedByItsThumb() {
        open("""
                <div style="width:20px;height:20px" onpointerdown="hit(style.opacity = 1)">
                <input type=range style="position:absolute;clip:rect(0,0,0,0)"></div>""");

        plumb.ok("drag", "input", "--by", "40,0");

        assertThat(hits()).containsExactly("1");
    }

    @Test
    void scrollingSaysWhereItGot() {
        open("<style>html{scroll-behavior:smooth}</style><body style='margin:0;height:2720px'>Top");

        assertThat(plumb.ok("scroll", "down", "300")).isEqualTo("scrolled the page to 300 of 2000 px");
        assertThat(plumb.ok("scroll", "bottom")).isEqualTo("scrolled the page to 2000 of 2000 px, its end");
        assertThat(plumb.ok("scroll", "down")).startsWith("the page did not move");
    }

    @Test
    void aPaneScrollsWhereThePageDoesNotAndWhatItLoadsIsReported() {
        open("""
                <div id=pane style="height:200px;overflow:auto"><p style=height:900px>First</p><p id=last>Last</div><script>
                new IntersectionObserver(([e]) => e.isIntersecting && fetch('/slow').then(() => last.append(' More')))
                .observe(last)</script>""");

        assertThat(plumb.ok("scroll", "down")).contains("div#pane", "to 180 of");
        assertThat(plumb.ok("scroll", "#last")).contains("its end", "+ Last More");
        assertThat(plumb.ok("scroll", "#last", "top")).contains("to 0 of");
    }
}
