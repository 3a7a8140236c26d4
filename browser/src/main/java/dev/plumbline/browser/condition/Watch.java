package dev.plumbline.browser.condition;

import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.read.Reading;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import java.util.ArrayList;
import java.util.List;

/** Looks at a page until all conditions hold in one pass. It outlasts navigations. */
public final class Watch {
    private Watch() {}

    /** Gives what was seen. When time runs out it fails with {@code code}, and says what it saw instead. */
    public static String until(Page page, List<Condition> conditions, String code, Deadline deadline) {
        String unmet = conditions.getFirst().wanted() + ", but the page did not answer";
        try {
            while (true) {
                List<String> seen = new ArrayList<>();
                for (Condition condition : conditions) {
                    Condition.Finding finding = condition.look(page, deadline);
                    if (!finding.holds()) {
                        unmet = condition.wanted() + ", but " + finding.seen();
                        break;
                    }
                    seen.add(page.printable(finding.seen()));
                }
                if (seen.size() == conditions.size()) {
                    return String.join("; ", seen);
                }
                deadline.pause(Reading.RETRY);
            }
        } catch (PlumbException e) {
            if (!e.has(Deadline.TIMEOUT)) {
                throw e;
            }
            throw new PlumbException(
                    code,
                    "Expected " + page.redactor().mask(unmet) + " (waited " + Names.of(deadline.elapsed()) + ").",
                    "Take a snapshot to see the page, or allow more time with --timeout.");
        }
    }
}
