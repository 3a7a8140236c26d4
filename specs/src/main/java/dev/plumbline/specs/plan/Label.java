package dev.plumbline.specs.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The name of a field, as in {@code **Files:** a.py}, {@code - Files: a.py} or {@code #### Files}. */
final class Label {
    private final Pattern pattern;

    /** {@code names} are alternatives of a regular expression, in any letter case. */
    Label(String names) {
        pattern = Pattern.compile(
                "(?iu)[*_]{0,2}(?:" + names + ")(?:\\h?\\([^)]{0,80}\\))?[*_]{0,2}\\h?(?:[:：][*_]{0,2}|$)");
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
            int end = end(passage, index);
            fields.add(passage.slice(index, end));
            index = passage.next(end - 1, this::starts);
        }
        return fields;
    }

    boolean starts(Row row) {
        return pattern.matcher(row.content()).lookingAt();
    }

    private int end(Passage passage, int index) {
        List<Row> rows = passage.rows();
        Row label = rows.get(index);
        boolean awaitsValue = value(label).orElseThrow().isEmpty();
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
                    || (!row.isItem() && row.content().startsWith("**"));
            if (row.box() != null || opensAnother || !(nested || (adjoins && !label.isItem()))) {
                break;
            }
            awaitsValue = false;
        }
        return end;
    }
}
