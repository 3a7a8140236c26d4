package dev.plumbline.core;

/** Keeps text from users, pages and agents from being read as Markdown. */
public final class Markup {
    private Markup() {}

    /** On one line, and safe in a list item or a table cell. */
    public static String inline(String text) {
        return Console.printable(text).replaceAll("\\s+", " ").strip().replaceAll("[\\\\`*_\\[\\]<>|&#!~]", "\\\\$0");
    }
}
