package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.files.TextFiles;

/** Reads a file that a command line names. */
final class Input {
    static final String STDIN = "-";

    private Input() {}

    static String read(Caller caller, String name) {
        return name.equals(STDIN)
                ? TextFiles.read(caller.console().in())
                : TextFiles.read(caller.directory().resolve(name));
    }
}
