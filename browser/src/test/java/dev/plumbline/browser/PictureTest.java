package dev.plumbline.browser;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import org.junit.jupiter.api.Test;

class PictureTest extends PageFixture {
    private static final String RED = "255,0,0";

    /** Decodes a picture in the browser, and gives its size and the colours of two opposite corners. */
    private static String inspect(String reply) throws IOException {
        String data = Base64.getEncoder()
                .encodeToString(
                        Files.readAllBytes(Path.of(reply.lines().findFirst().orElseThrow())));
        return plumb.ok("eval", """
                const image = await createImageBitmap(await (await fetch('data:;base64,%s')).blob());
                const {width, height} = image, canvas = new OffscreenCanvas(width, height).getContext('2d');
                canvas.drawImage(image, 0, 0);
                const at = (x, y) => canvas.getImageData(x, y, 1, 1).data.slice(0, 3);
                `${width}x${height} ${at(0, 0)} ${at(width - 1, height - 1)}`""".formatted(data));
    }

    @Test
    void anElementIsCutOutOfAFrameFarDownThePage() throws IOException {
        String inner = site.crossSitePage("<p style='margin:400px 20px;width:60px;height:30px;background:red'>");
        open("<div style=height:2000px></div><iframe style='padding:7px' src=%s></iframe>".formatted(inner));

        assertThat(inspect(plumb.ok("screenshot", "--element", "p"))).isEqualTo("60x30 " + RED + " " + RED);
    }

    @Test
    void theWholePageOrAClipOfItGoesBeyondTheViewport() throws IOException {
        open("<body style=margin:0><div style=height:1900px></div><div style=height:100px;background:red></div>");

        assertThat(inspect(plumb.ok("screenshot", "--full-page"))).contains("x2000 255,255,255 " + RED);
        assertThat(inspect(plumb.ok("screenshot", "--full-page", "--clip", "0,1900,50,500")))
                .isEqualTo("50x100 " + RED + " " + RED);
        assertThat(plumb.fails("screenshot", "--clip", "0,1900,50,50")).contains("BROWSER_CLIP_OUTSIDE");
    }

    @Test
    void labelsAreDrawnOnTheControlsInViewAndThenRemoved() throws IOException {
        open(
                "<button style='position:fixed;left:0;top:0;width:100%'>Near</button><button style=margin-top:2000px>Far</button>");
        String html = plumb.ok("html");

        String reply = plumb.ok("screenshot", "--labels");

        assertThat(withoutNumbers(reply).lines().skip(1)).containsExactly("button \"Near\" [e]");
        assertThat(inspect(reply)).contains(" 221,0,0 ");
        assertThat(plumb.ok("html")).isEqualTo(html);
    }

    @Test
    void aStickyHeaderDoesNotLieAcrossATallElement() throws IOException {
        open("""
                <div style='position:sticky;top:0;height:600px;background:blue'></div>
                <p style='width:9px;height:730px;margin:900px 0;background:red'>""");

        assertThat(inspect(plumb.ok("screenshot", "--element", "p"))).startsWith("9x730 " + RED);
        assertThat(plumb.ok("eval", "scrollY")).isEqualTo("0");
    }

    @Test
    void aControlThatIsScrolledOutOfItsBoxGetsNoLabel() {
        open(
                "<div style=height:50px;overflow:auto><button style=margin-top:900px>Deep</button></div><p style=height:2000px>");

        assertThat(plumb.ok("screenshot", "--labels", "--full-page")).doesNotContain("Deep");
    }

    @Test
    void aPdfIsWrittenOnlyToANameThatSaysSo() throws IOException {
        open("<h1>Invoice</h1>");

        assertThat(Files.readString(Path.of(plumb.ok("pdf", "out/invoice.PDF")), ISO_8859_1))
                .startsWith("%PDF");
        assertThat(plumb.fails("pdf", "Main.java")).contains("BAD_USAGE");
    }
}
