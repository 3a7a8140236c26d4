package dev.plumbline.app.daemon;

import dev.plumbline.core.command.CommandTable;

/** The commands that a process serves, with whatever they keep open between calls, such as browsers. */
public interface Service extends AutoCloseable {
    CommandTable table();

    /** Whether closing would lose nothing. */
    boolean isIdle();

    @Override
    void close();
}
