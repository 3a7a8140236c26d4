package dev.plumbline.browser.snapshot;

import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tab as its caller last saw it, which is what an action's changes are measured from. One command at a time. */
public final class View {
    private static final int TARGETS_KEPT = 8;

    private final Page page;
    /** What the snapshot command showed last, by target. Actions do not move these. */
    private final LinkedHashMap<String, Snapshot> shown = new LinkedHashMap<>();

    private @Nullable Snapshot last;

    public View(Page page) {
        this.page = page;
    }

    public Page page() {
        return page;
    }

    /** The lines of the latest snapshot, without asking the page. */
    public List<String> lastSeen() {
        return last == null ? List.of() : last.lines();
    }

    public Snapshot refresh(Deadline deadline) {
        last = Snapshot.take(page, deadline);
        return last;
    }

    /** {@code target} is as it was typed, or empty for the whole page. */
    public void noteShown(String target, Snapshot snapshot) {
        shown.values().removeIf(earlier -> !earlier.document().isAlive());
        shown.putLast(target, snapshot);
        if (shown.size() > TARGETS_KEPT) {
            shown.pollFirstEntry();
        }
    }

    /** Nothing if its document has gone since. */
    public @Nullable Snapshot lastShown(String target) {
        Snapshot before = shown.get(target);
        return before != null && before.document().isAlive() ? before : null;
    }

    /** The last snapshot, if it is of the present document; else a new one. */
    public Snapshot baseline(Deadline deadline) {
        return last != null && last.document().isAlive() ? last : refresh(deadline);
    }
}
