package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.files.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A file's text before and after distilling; empty where there is no file. */
record PageEdit(String path, String before, String after) {
    private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{N}]+");

    static String current(Path file) {
        return Files.exists(file) ? TextFiles.readExact(file) : "";
    }

    List<String> added() {
        return linesOnlyIn(after, before);
    }

    /** The lines that are gone. One that was only extended, as a list of source roots may be, is not. */
    List<String> lost() {
        List<Set<String>> added = added().stream().map(PageEdit::words).toList();
        return linesOnlyIn(before, after).stream()
                .filter(line -> {
                    Set<String> words = words(line);
                    return added.stream().noneMatch(longer -> longer.containsAll(words));
                })
                .toList();
    }

    static List<String> linesOnlyIn(String text, String other) {
        Set<String> others = other.lines().map(PageEdit::plain).collect(Collectors.toSet());
        return text.lines()
                .map(PageEdit::plain)
                .filter(line -> !line.isEmpty() && !others.contains(line))
                .toList();
    }

    private static String plain(String line) {
        return line.replace("\uFEFF", "").strip();
    }

    private static Set<String> words(String line) {
        return NOT_A_WORD.splitAsStream(line).filter(word -> !word.isEmpty()).collect(Collectors.toSet());
    }
}
