package dev.plumbline.browser.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FileNamesTest {
    @Property(seed = "7", tries = 300)
    void anyOfferedNameBecomesAShortPlainOne(@ForAll String offered) {
        String name = FileNames.safe(offered);

        assertThat(name).matches("[^._\\-/\\\\\\s\\p{C}][^/\\\\\\s\\p{C}]*");
        assertThat(name.getBytes(UTF_8).length).isLessThan(250);
    }

    @Example
    void aLongNameKeepsItsExtension() {
        assertThat(FileNames.safe("../" + "я".repeat(300) + ".tar.gz")).isEqualTo("я".repeat(53) + ".tar.gz");
    }
}
