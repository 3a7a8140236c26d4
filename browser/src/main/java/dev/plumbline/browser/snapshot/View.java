package dev.plumbline.browser.snapshot;

import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import org.jspecify.annotations.Nullable;

/** A tab as its caller last saw it, which is what an action's changes are measured from. One command at a time. */
public final class View {
    private final Page page;
    private @Nullable Snapshot last;

    public View(Page page) {
        this.page = page;
    }

    public Page page() {
        return page;
    }

    public Snapshot refresh(Deadline deadline) {
        last = Snapshot.take(page, deadline);
        return last;
    }

    /** The last snapshot, if it is of the present document; else a new one. */
    public Snapshot baseline(Deadline deadline) {
        return last != null && last.document().isAlive() ? last : refresh(deadline);
    }
}
