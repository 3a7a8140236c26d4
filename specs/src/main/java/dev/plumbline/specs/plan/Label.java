package dev.plumbline.specs.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The name of a field, as in {@code **Files:** a.py}, {@code - Files: a.py} or {@code #### Files}. */
final class Label {
    private static final Pattern ANOTHER =
            Pattern.compile("(?!(?:Create|Modify|Test|Delete|Consumes|Produces):)\\p{Lu}[\\p{L} ]{1,20}:");

    private final Pattern pattern;

    /** {@code names} are alternatives of a regular expression, in any letter case. */
    Label(String names) {
        pattern = Pattern.compile(
                "(?iu)(?:>\\h?)?[*_]{0,2}(?:" + names + ")(?:\\h?\\([^)]{0,80}\\))?[*_]{0,2}\\h?(?:[:：][*_]{0,2}|$)");
    }

    /** What follows the label on this row, if the row starts with it. */
    Optional<String> value(Row row) {
        Matcher label = pattern.matcher(row.content());
        return label.lookingAt()
                ? Optional.of(row.content().substring(label.end()).strip())
                : Optional.empty();
    }

    /** Each row with this label, together with the list or the wrapped lines that belong to it. */
    List<Passage> fields(Passage passage) {
        List<Passage> fields = new ArrayList<>();
        int index = passage.next(-1, this::starts);
        while (index < passage.rows().size()) {
            fields.add(field(passage, index));
            index = passage.next(index + fields.getLast().rows().size() - 1, this::starts);
        }
        return fields;
    }

    boolean starts(Row row) {
        return pattern.matcher(row.content()).lookingAt();
    }

    /** The labelled row at {@code index} and what belongs to it. */
    static Passage field(Passage passage, int index) {
        List<Row> rows = passage.rows();
        Row label = rows.get(index);
        boolean awaitsValue = label.isHeading()
                || label.plain().endsWith(":")
                || label.plain().endsWith("：");
        boolean inList = false;
        int end = index + 1;
        for (; end < rows.size(); end++) {
            Row row = rows.get(end);
            if (row.isBlank()) {
                continue;
            }
            boolean adjoins = awaitsValue || !rows.get(end - 1).isBlank();
            boolean nested = row.indent() > label.indent();
            boolean opensAnother = row.isHeading()
                    || row.isRule()
                    || row.isStep()
                    || (!row.isItem() && row.content().startsWith("**") && !awaitsValue)
                    || (!row.isItem() && !nested && ANOTHER.matcher(row.plain()).lookingAt());
            // A list may have gaps between its items.
            boolean continuesList = inList && row.isItem();
            if (opensAnother || !(nested || ((adjoins || continuesList) && !label.isItem()))) {
                break;
            }
            inList |= row.isItem();
            awaitsValue = false;
        }
        return passage.slice(index, end);
    }
}
