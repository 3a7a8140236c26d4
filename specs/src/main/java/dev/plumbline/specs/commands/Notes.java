package dev.plumbline.specs.commands;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import java.util.List;

/** Diagnostics that do not fail a command, as lines of its reply. */
final class Notes {
    private Notes() {}

    static String text(List<Diagnostic> notes) {
        return Console.printable(notes.stream().map(note -> note.text() + "\n").collect(joining()));
    }
}
