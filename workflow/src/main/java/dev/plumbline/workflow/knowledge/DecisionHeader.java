package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.data.Default;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A standing decision's front matter.
 *
 * @param scope globs; none means the whole project
 *
 */
record DecisionHeader(
        @Default("") String id,
        @Default("") String status,
        @Default("") String rule,
        List<String> scope) {
    static final String FOLDER = "decisions";
    private static final List<String> STATUSES =
            List.of("proposed", "accepted", "rejected", "deprecated", "superseded");
    private static final Pattern ID = Pattern.compile("(?i)ADR-(\\d{4})(?!\\d)");
    private static final NoteReader<Note<DecisionHeader>> READER =
            new NoteReader<>(1, DecisionHeader::parse, Note::unreadable);

    static List<Note<DecisionHeader>> readAll(Path checkout, Path docs) {
        return READER.read(checkout, docs.resolve(FOLDER)).stream()
                .filter(note -> !note.fileName().matches("(?i)(?:readme|index|template)\\.md"))
                .toList();
    }

    /** The id that the file's name starts with. */
    static Optional<String> idOf(Note<?> note) {
        Matcher id = ID.matcher(note.fileName());
        return id.lookingAt() ? Optional.of("ADR-" + id.group(1)) : Optional.empty();
    }

    /** "Superseded by ADR-0007" is superseded. */
    String state() {
        return Note.line(status).toLowerCase(Locale.ROOT).replaceFirst("^(superseded) by .*", "$1");
    }

    boolean states(String text) {
        return Note.line(rule).equals(Note.line(text));
    }

    boolean isAccepted() {
        return state().equals("accepted");
    }

    private static Note<DecisionHeader> parse(String path, String text) {
        Note<DecisionHeader> note = Note.parse(path, text, DecisionHeader.class, "ADR");
        return note.checked(header -> header.faults(idOf(note)));
    }

    private Stream<Diagnostic> faults(Optional<String> named) {
        Stream.Builder<Diagnostic> faults = Stream.builder();
        if (named.isEmpty()) {
            faults.add(Diagnostic.error(
                    "ADR_ID", "The file's name does not start with an id.", "Name it like ADR-0001-use-cents.md."));
        } else if (!id.isBlank() && !id.strip().equalsIgnoreCase(named.get())) {
            faults.add(Diagnostic.error(
                    "ADR_ID",
                    "The id is '" + Note.line(id) + "', and the file's name says " + named.get() + ".",
                    "Make them the same."));
        }
        if (!STATUSES.contains(state())) {
            faults.add(Diagnostic.error(
                    "ADR_STATUS",
                    status.isBlank() ? "'status' is missing." : "'status' cannot be '" + Note.line(status) + "'.",
                    "Use one of " + String.join(", ", STATUSES) + "."));
        }
        if (rule.isBlank()) {
            faults.add(Diagnostic.error(
                    "ADR_RULE", "'rule' is missing.", "Add it to the front matter: what to do, in one sentence."));
        }
        return faults.build();
    }
}
