package dev.plumbline.browser.session;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.Digest;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a browser has been made to do, as lines that will work again on a fresh page. One command at a time. */
public final class Trail {
    private static final int MAX_LINES = 5000;

    private final List<String> lines = new ArrayList<>();

    /** By digest, so that no secret is kept here. */
    private final List<String> secrets = new ArrayList<>();

    private @Nullable String gap;

    public void add(String line) {
        if (lines.size() < MAX_LINES) {
            lines.add(line);
        } else {
            breakOff("The session has run more than " + MAX_LINES + " commands.");
        }
    }

    /** Notes why the lines are not the whole story. */
    public void breakOff(String reason) {
        gap = requireNonNullElse(gap, reason);
    }

    /** The same secret always has the same number, from 1. */
    public int numberOf(String secret) {
        String digest = Digest.of(secret);
        if (!secrets.contains(digest)) {
            secrets.add(digest);
        }
        return secrets.indexOf(digest) + 1;
    }

    public int secretCount() {
        return secrets.size();
    }

    public List<String> lines() {
        if (gap != null || lines.isEmpty()) {
            throw new PlumbException(
                    "WALKTHROUGH_INCOMPLETE",
                    requireNonNullElse(gap, "The session has run no command that a walkthrough could repeat."),
                    "Run 'plumb browser walkthrough clear', then go through the steps, with refs from a snapshot.");
        }
        return List.copyOf(lines);
    }

    public void clear() {
        lines.clear();
        secrets.clear();
        gap = null;
    }
}
