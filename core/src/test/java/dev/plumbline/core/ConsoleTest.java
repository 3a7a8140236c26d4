package dev.plumbline.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConsoleTest {
    private final ByteArrayOutputStream shown = new ByteArrayOutputStream();

    private Console console(String typed, boolean interactive) {
        var stream = new PrintStream(shown, true, UTF_8);
        return new Console(new ByteArrayInputStream(typed.getBytes(UTF_8)), stream, stream, interactive);
    }

    @Test
    void eachQuestionTakesOneLine() {
        Console console = console("да\r\nno\n", true);
        assertThat(Stream.of("A?", "B?", "C?").map(console::ask))
                .containsExactly(Optional.of("да"), Optional.of("no"), Optional.empty());
    }

    @Test
    void aPipeIsNeverAsked() {
        assertThat(console("yes\n", false).ask("Approve?")).isEmpty();
        assertThat(shown.size()).isZero();
    }

    @Test
    void progressCannotDriveTheTerminal() {
        console("", true).progress("a\u001b[2J\rb");
        assertThat(shown.toString(UTF_8)).isEqualToIgnoringNewLines("a[2Jb");
    }
}
