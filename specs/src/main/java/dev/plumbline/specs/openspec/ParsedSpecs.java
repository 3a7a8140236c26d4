package dev.plumbline.specs.openspec;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The specs parsed lately, so that the daemon parses only those that changed. The key is the whole text, not a file's
 * time, so an entry is never stale. Thread-safe.
 */
final class ParsedSpecs {
    /** A parsed spec takes up to about 10 bytes a character. */
    private static final int MAX_CHARACTERS = 2_000_000;

    private record Source(String id, String file, String text) {}

    private final Map<Source, TruthFile> parsed = new ConcurrentHashMap<>();
    private int characters;

    TruthFile parse(String id, String file, String text) {
        var source = new Source(id, file, text);
        TruthFile spec = parsed.get(source);
        if (spec == null) {
            spec = new TruthFile(id, file, text);
            remember(source, spec);
        }
        return spec;
    }

    private synchronized void remember(Source source, TruthFile spec) {
        int size = source.file().length() + source.text().length();
        if (size > MAX_CHARACTERS) {
            return;
        }
        if (characters + size > MAX_CHARACTERS) {
            parsed.clear();
            characters = 0;
        }
        characters += size;
        parsed.put(source, spec);
    }
}
