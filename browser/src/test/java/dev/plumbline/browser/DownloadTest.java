package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DownloadTest extends PageFixture {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "<a href=/report.zip>Get</a>",
                "<a href=/report.zip target=_blank>Get</a>",
                "<a href=/slow download='../../.rc x;y.txt'>Get</a>",
                "<button onclick=\"Object.assign(document.createElement('a'),{download:'b.txt',href:window.URL.createObjectURL(new Blob(['nothing']))}).click()\">Get</button>"
            })
    void aClickNamesItsDownloadOnceTheFileExists(String html) {
        site.serve("/report.zip", 200, "application/zip", "nothing");
        open(html);

        assertThat(saved(plumb.ok("click", "text=Get")))
                .hasContent("nothing")
                .hasParent(home.resolve("browser/downloads"));
        assertThat(plumb.ok("pages")).hasLineCount(1);
    }

    @Test
    void gotoSavesADownloadAndKeepsAnEarlierOneOfTheSameName() {
        Path first = saved(plumb.ok("goto", site.serve("/data.zip", 200, "application/zip", "1")));
        Path second = saved(plumb.ok("goto", site.serve("/data.zip", 200, "application/zip", "2")));

        assertThat(first).hasFileName("data.zip").hasContent("1");
        assertThat(second).hasFileName("data-2.zip").hasContent("2");
    }

    @Test
    void downloadWaitsForALateStartAndSaysWhenThereIsNone() {
        site.serve("/late.zip", 200, "application/zip", "late");
        open(
                "<button onclick=\"setTimeout(()=>location='/late.zip',200)\">Export</button><h1>Idle</h1><a download href=/none>X</a>");

        assertThat(Path.of(plumb.ok("download", "button", "out/export.zip")))
                .isEqualTo(home.resolve("out/export.zip"))
                .hasContent("late");
        assertThat(plumb.fails("download", "h1", "--timeout", "400")).contains("no download began");
        assertThat(plumb.fails("download", "a")).contains("BROWSER_DOWNLOAD_FAILED");
    }

    private static Path saved(String reply) {
        assertThat(reply).contains("download: saved ").doesNotContain("still loading");
        return Path.of(reply.split("download: saved ", 2)[1].lines().findFirst().orElseThrow());
    }
}
