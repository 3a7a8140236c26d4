package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UploadTest extends PageFixture {
    private static final String READ = """
            <script>const read = async ({target}) => {
            const files = [...target.files]; target.value = '';
            for (const file of files) hit(file.name + ':' + file.size) }</script>""";

    @BeforeAll
    static void writeFiles() throws IOException {
        Files.writeString(home.resolve("a.txt"), "one");
        Files.writeString(home.resolve("b é.txt"), "three");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<input id=t type=file multiple onchange=read(event)>",
                "<input id=t type=file multiple hidden onchange=read(event)>",
                "<label id=t>Attach<input type=file multiple hidden onchange=read(event)></label>",
                """
                <button id=t onclick="Object.assign(document.createElement('input'),
                {type: 'file', multiple: true, onchange: read}).click()">Attach</button>"""
            })
    void filesReachThePageEvenIfItEmptiesTheInput(String control) {
        open(READ + control);

        assertThat(plumb.ok("upload", "#t", "a.txt", "b é.txt")).startsWith("gave \"a.txt\", \"b é.txt\" to");
        assertThat(hits()).containsExactly("a.txt:3", "b é.txt:5");
    }

    @Test
    void whatCannotBeUploadedIsRefused() {
        open(READ + "<input type=file onchange=read(event)><button>Other</button>");

        assertThat(plumb.fails("upload", "input", "none.txt")).contains("BROWSER_FILE_UNREADABLE");
        assertThat(plumb.fails("upload", "input", "a.txt", "a.txt")).contains("takes one file");
        assertThat(plumb.fails("upload", "input", ".")).contains("takes files");
        assertThat(plumb.fails("upload", "button", "a.txt", "--timeout", "400")).contains("BROWSER_NO_FILE_INPUT");
        assertThat(hits()).isEmpty();
    }
}
