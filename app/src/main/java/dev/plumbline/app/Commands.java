package dev.plumbline.app;

import dev.plumbline.core.command.CommandTable;
import java.util.List;

/** Every command of the product. */
final class Commands {
    private Commands() {}

    static CommandTable table() {
        return new CommandTable(List.of());
    }
}
