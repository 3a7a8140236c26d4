package dev.plumbline.specs.model;

/** The characters from {@code start} up to {@code end} of a file's {@code source}, which begin on {@code line}. */
public record Span(String source, int start, int end, int line) {
    public String text() {
        return source.substring(start, end);
    }
}
