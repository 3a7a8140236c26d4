package dev.plumbline.browser.install;

import dev.plumbline.core.Console;

/** One line that is redrawn on a terminal, and a line for each quarter anywhere else. */
final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 24;

    private final Console console;
    private final String label;
    private long quarterShown = -1;

    ProgressBar(Console console, String label) {
        this.console = console;
        this.label = label;
    }

    /** A {@code total} of zero is unknown. */
    void show(long done, long total) {
        int filled = total == 0 ? 0 : (int) (WIDTH * Math.min(done, total) / total);
        String line = "%s [%s%s] %s MB%s"
                .formatted(
                        label,
                        "#".repeat(filled),
                        "-".repeat(WIDTH - filled),
                        done >> 20,
                        total == 0 ? "" : " of " + (total >> 20));
        long quarter = filled * 4L / WIDTH;
        if (console.interactive()) {
            console.err().print("\r" + line);
            console.err().flush();
        } else if (quarter > quarterShown) {
            console.progress(line);
        }
        quarterShown = quarter;
    }

    @Override
    public void close() {
        if (console.interactive() && quarterShown >= 0) {
            console.progress("");
        }
    }
}
