package dev.plumbline.browser.condition;

import dev.plumbline.browser.journal.Activity;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;

/** Something that a page is to show, for {@code wait} and {@code expect} alike. */
public interface Condition {
    /** How one look ended. {@code seen} completes "ok: ..." or "..., but ...". */
    record Finding(boolean holds, String seen) {
        /** That something is missing says nothing while the document is still arriving. */
        static Finding ofAbsence(Page page, boolean holds, String seen) {
            boolean loading = page.activity().runningSince(0).stream().anyMatch(Activity.Work::essential);
            return loading ? new Finding(false, "the page is still loading") : new Finding(holds, seen);
        }
    }

    /** Completes "Expected ...". */
    String wanted();

    Finding look(Page page, Deadline deadline);
}
