package dev.plumbline.specs.model;

/**
 * One checkable example of a requirement.
 *
 * @param text its steps or description; may be empty
 * @param span all of it in its file, with no white space at the end
 * @param planned only proposed, so that no test is expected yet
 */
public record Scenario(String name, String text, Span span, boolean planned) {
    public Scenario(String name, String text, Span span) {
        this(name, text, span, false);
    }

    /** Equal for scenarios that differ only in layout. */
    String content() {
        return planned + " " + Titles.key(name) + "\n" + Titles.squeeze(text);
    }

    /** Layout counts here, since it can matter in a code block; only the kind of line break does not. */
    boolean isWrittenLike(Scenario other) {
        return planned == other.planned && name.equals(other.name) && Titles.sameLines(text, other.text);
    }
}
