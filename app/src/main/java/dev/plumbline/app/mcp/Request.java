package dev.plumbline.app.mcp;

import dev.plumbline.core.PlumbException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A command line that a tool call stands for.
 *
 * @param directory where to run it, if not where the client works
 * @param readOnly whether the tool has promised to change nothing
 */
record Request(List<String> words, String stdin, @Nullable String directory, boolean readOnly) {
    /** The name of a tool's argument. */
    static final String STDIN = "stdin";

    Request {
        if (Stream.concat(words.stream(), Stream.ofNullable(directory)).anyMatch(word -> word.indexOf('\0') >= 0)) {
            throw PlumbException.usage("BAD_USAGE", "An argument holds a NUL character.", "Leave it out.");
        }
    }
}
