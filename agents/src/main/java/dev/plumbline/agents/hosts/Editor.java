package dev.plumbline.agents.hosts;

import dev.plumbline.core.files.Digest;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Puts a part into a file's text and takes it out again, so that the text is as it was. A {@code slot} names the part
 * within the file. {@code before} keeps, between the two, whatever the text cannot show.
 */
interface Editor {
    /** The text cannot take the part. */
    final class Unfit extends RuntimeException {
        final String fix;

        Unfit(String message, String fix) {
            super(message);
            this.fix = fix;
        }
    }

    Optional<String> read(String text, List<String> slot);

    String put(String text, List<String> slot, String content, Map<String, String> before);

    /** Only for a part that is there. */
    String remove(String text, List<String> slot, Map<String, String> before);

    /** The same for contents that differ only as git or a formatter would make them. */
    default String fingerprint(String content) {
        return Digest.of(content.replace("\r\n", "\n")).substring(0, 16);
    }

    static String lineEndOf(String text) {
        return text.contains("\r\n") ? "\r\n" : "\n";
    }
}
