package dev.plumbline.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The caller's standard streams. Commands write progress to {@code err}; {@code out} is for the rendered reply alone.
 *
 * @param interactive whether a person is there: input and progress are both a terminal
 * @param forms the way to a person who sits behind an MCP client instead
 */
public record Console(
        InputStream in,
        PrintStream out,
        PrintStream err,
        boolean interactive,
        @Nullable Forms forms) {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\\n\\t]]");

    public Console(InputStream in, PrintStream out, PrintStream err, boolean interactive) {
        this(in, out, err, interactive, null);
    }

    /** Whether a person is there, at a terminal or a form, and says yes. */
    public boolean confirm(String question) {
        if (forms == null) {
            return ask(question + " [y/N]")
                    .filter(answer -> answer.matches("(?i)y|yes"))
                    .isPresent();
        }
        return forms.ask(question, List.of(new Forms.Field("allow", "Allow", List.of("no", "yes"), null)))
                .filter(answers -> "yes".equals(answers.get("allow")))
                .isPresent();
    }

    public void progress(String line) {
        err.println(printable(line));
        err.flush();
    }

    /** Asks the person for one line. Empty if nobody is there, or input has ended. */
    public Optional<String> ask(String question) {
        if (!interactive) {
            return Optional.empty();
        }
        err.print(printable(question) + " ");
        err.flush();
        var line = new ByteArrayOutputStream();
        try {
            // Byte by byte: a buffered reader would swallow the answers to later questions.
            for (int next = in.read(); next != '\n'; next = in.read()) {
                if (next < 0) {
                    return Optional.empty();
                }
                line.write(next);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Optional.of(line.toString(UTF_8).strip());
    }

    /** Without control characters, so that text from a page or an agent cannot drive the terminal. */
    public static String printable(String text) {
        return CONTROL.matcher(text).replaceAll("");
    }
}
