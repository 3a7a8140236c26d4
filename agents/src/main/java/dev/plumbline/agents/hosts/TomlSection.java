package dev.plumbline.agents.hosts;

import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.dataformat.toml.TomlMapper;

/** Whole tables in a TOML file, which must still be valid with them. */
final class TomlSection extends Section {
    TomlSection() {
        super("# ", "");
    }

    @Override
    public String put(String text, List<String> slot, String content, Map<String, String> before) {
        requireValid(text, "This is not valid TOML", "Correct it.");
        String edited = super.put(text, slot, content, before);
        requireValid(
                edited,
                "The file's own settings clash with "
                        + content.lines().findFirst().orElse(""),
                "Remove your table of that name, or write an inline table around it as ordinary tables.");
        return edited;
    }

    private static void requireValid(String text, String fault, String fix) {
        try {
            var _ = TomlMapper.shared().readTree(text);
        } catch (JacksonException e) {
            throw new Unfit(
                    fault + ": " + e.getOriginalMessage() + " (line "
                            + e.getLocation().getLineNr() + ").",
                    fix);
        }
    }
}
