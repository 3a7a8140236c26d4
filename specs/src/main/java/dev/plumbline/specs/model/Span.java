package dev.plumbline.specs.model;

/** The characters from {@code start} up to {@code end} of a source text, which begin on {@code line}. */
public record Span(int start, int end, int line) {
    public String of(String source) {
        return source.substring(start, end);
    }
}
