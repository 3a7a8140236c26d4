package dev.plumbline.workflow.knowledge;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.AtomicFiles;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How far a new decision binds, and the writing of its file. */
record DecisionTerms(
        @Option("A folder or glob that the rule is limited to")
        List<String> scope,

        @Option("Record it as proposed, so that no agent is given it yet")
        boolean proposed) {
    private static final int WORDS_IN_NAME = 6;
    private static final int LAST_NUMBER = 9999;

    record Recorded(String id, String path) implements Reply {
        @Override
        public String text() {
            return "Wrote " + path + "\nAdd your reasons to it, and commit it.";
        }
    }

    Reply write(String written, @Nullable String source, Caller caller) {
        if (caller.isRole()) {
            throw new PlumbException(
                    "ROLE_FORBIDDEN", "A role cannot make a standing decision.", "Log it as a RULE entry instead.");
        }
        String rule = Note.line(written);
        if (rule.isEmpty() || rule.codePointCount(0, rule.length()) > ChangeLog.LONGEST_TEXT) {
            throw PlumbException.usage(
                    "ADR_RULE",
                    "A rule has 1 to " + ChangeLog.LONGEST_TEXT + " characters.",
                    "Say it in one sentence, and give the details in the file afterwards.");
        }
        Library library = Library.find(caller);
        String id = nextId(library.decisions(), rule);
        Map<String, Object> header = new LinkedHashMap<>();
        header.put("id", id);
        header.put("status", proposed ? "proposed" : "accepted");
        header.put("rule", rule);
        header.put("scope", scope);
        header.put("date", LocalDate.now(ZoneId.systemDefault()).toString());
        if (source != null) {
            header.put("source", source);
        }
        Path file = library.docsFolder().resolve(DecisionHeader.FOLDER).resolve(id + slug(rule) + ".md");
        AtomicFiles.write(file, "---\n" + Yaml.write(header) + "---\n# " + id + "\n\n## Context\n\n## Consequences\n");
        return new Recorded(id, library.relative(file));
    }

    private static String nextId(List<Note<DecisionHeader>> decisions, String rule) {
        int last = 0;
        for (Note<DecisionHeader> decision : decisions) {
            if (decision.sound().filter(header -> header.states(rule)).isPresent()) {
                throw new PlumbException(
                        Diagnostic.error("ADR_EXISTS", "This rule is recorded already.", "Edit that decision.")
                                .at(decision.path()));
            }
            String id = DecisionHeader.idOf(decision).orElse("ADR-0");
            last = Math.max(last, Integer.parseInt(id.substring("ADR-".length())));
        }
        if (last == LAST_NUMBER) {
            throw new PlumbException("ADR_ID", "No number is left after ADR-9999.", "Give that one a lower number.");
        }
        return String.format(Locale.ROOT, "ADR-%04d", last + 1);
    }

    /** ASCII alone, which every file system and locale can name. */
    private static String slug(String rule) {
        return Stream.of(rule.toLowerCase(Locale.ROOT).split("[^\\p{L}\\p{N}]+"))
                .filter(word -> word.matches("[a-z0-9]{1,20}"))
                .limit(WORDS_IN_NAME)
                .map(word -> "-" + word)
                .collect(joining());
    }
}
