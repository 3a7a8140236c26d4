package dev.plumbline.specs.plan;

import dev.plumbline.specs.Task;
import dev.plumbline.specs.Tasks;
import dev.plumbline.specs.markdown.Markdown;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A line of a plan outside code fences.
 *
 * @param level of a heading, else 0
 * @param content the line without its heading marks, list marker and checkbox
 */
record Row(
        String text,
        int start,
        int number,
        int level,
        String content,
        @Nullable Task box) {
    private static final Pattern HEADING = Pattern.compile(" {0,3}(#{1,6})\\h++");
    private static final Pattern CLOSING_MARKS = Pattern.compile("\\h#++$");
    private static final Pattern MARKER = Pattern.compile("\\h*+(?:[-*+]|\\d{1,9}[.)])\\h++");
    private static final Pattern RULE = Pattern.compile(" {0,3}(?:-{3,}+|\\*{3,}+|_{3,}+)\\h*+");

    private static final Pattern STEP = Pattern.compile("(?iu)(?:" + Section.STEP_WORD + ")\\h*+\\d|\\d++단계");
    private static final Pattern BOLD_NUMBER = Pattern.compile("\\*\\*\\d++\\.\\d");

    static Row of(Markdown.Line line) {
        String text = line.text();
        Matcher heading = HEADING.matcher(text);
        if (heading.lookingAt()) {
            String title =
                    CLOSING_MARKS.matcher(text.substring(heading.end()).strip()).replaceFirst("");
            return new Row(text, line.start(), line.number(), heading.group(1).length(), title.strip(), null);
        }
        Task box = Tasks.of(text, line.number()).orElse(null);
        Matcher marker = MARKER.matcher(text);
        String content = box != null ? box.text() : text.substring(marker.lookingAt() ? marker.end() : 0);
        return new Row(text, line.start(), line.number(), 0, content.strip(), box);
    }

    int end() {
        return start + text.length();
    }

    int indent() {
        return text.substring(0, text.length() - text.stripLeading().length())
                .replace("\t", "    ")
                .length();
    }

    /** The content without bold marks. */
    String plain() {
        return content.replace("**", "").strip();
    }

    boolean isHeading() {
        return level > 0;
    }

    boolean isItem() {
        return box != null || MARKER.matcher(text).lookingAt();
    }

    boolean isStep() {
        return box != null || isNumberedStep();
    }

    boolean isNumberedStep() {
        boolean standsOut = box != null || isHeading() || content.startsWith("**");
        return standsOut
                && (STEP.matcher(plain()).lookingAt()
                        || BOLD_NUMBER.matcher(content).lookingAt());
    }

    boolean isOpenBox() {
        return box != null && !box.done();
    }

    boolean isRule() {
        return RULE.matcher(text).matches();
    }

    boolean isBlank() {
        return text.isBlank();
    }
}
