package dev.plumbline.specs.plan;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The paths under a task's {@code Files:} label.
 *
 * @param complete false if there are none, or if an entry names no path, as in "Modify: whatever fails"
 */
record DeclaredFiles(List<String> paths, boolean complete) {
    private static final Label FILES = new Label(
            "Files?(?: to (?:create|modify|change|edit|touch)| changed| touched| modified)?|Файлы?|(?:涉及)?文件|파일|Dosya(?:lar)?");
    private static final Label COMMAND = new Label("Run");
    private static final Pattern CHANGES_NOTHING = Pattern.compile(
            "(?iu)(?:[\\p{L}/ ]{1,20}: *+)?\\W*+(?:none|no |n/a|нет|无|없음|yok)|(?:Read|Reference|Verify|Review|Inspect)\\b");

    static DeclaredFiles of(Passage task) {
        Set<String> paths = new LinkedHashSet<>();
        boolean vague = false;
        for (Passage field : FILES.fields(task)) {
            for (String entry : entries(field)) {
                List<String> named = PathText.in(entry);
                paths.addAll(named);
                String words = entry.replace("**", "").strip();
                vague |= named.isEmpty()
                        && !words.isEmpty()
                        && !words.endsWith(":")
                        && !CHANGES_NOTHING.matcher(words).lookingAt();
            }
        }
        return new DeclaredFiles(List.copyOf(paths), !vague && !paths.isEmpty());
    }

    /** What follows the label and each item of its list, with wrapped lines joined. */
    private static List<String> entries(Passage field) {
        List<StringBuilder> entries = new ArrayList<>();
        entries.add(new StringBuilder(FILES.value(field.first()).orElseThrow()));
        for (Row row : field.rows().subList(1, field.rows().size())) {
            if (row.isItem() || row.indent() == field.first().indent()) {
                entries.add(new StringBuilder());
            }
            if (!COMMAND.starts(row)) {
                entries.getLast().append(' ').append(row.content());
            }
        }
        return entries.stream().map(entry -> entry.toString().strip()).toList();
    }
}
