package dev.plumbline.specs.model;

/** One checkable example of a requirement. */
public record Scenario(String name, String text) {
    /** Equal for scenarios that differ only in layout. */
    String content() {
        return Titles.key(name) + "\n" + Titles.squeeze(text);
    }
}
