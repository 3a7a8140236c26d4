package dev.plumbline.agents.hosts;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A file that is all ours. Its text has a character for each byte, since a skill may bring a picture. */
final class WholeFile implements Editor {
    @Override
    public Optional<String> read(String text, List<String> slot) {
        return Optional.of(text);
    }

    @Override
    public String put(String text, List<String> slot, String content, Map<String, String> before) {
        return content;
    }

    @Override
    public String remove(String text, List<String> slot, Map<String, String> before) {
        return "";
    }
}
