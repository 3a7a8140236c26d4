package dev.plumbline.browser.act;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;

/** Something done to one element. {@link Actor} finds the element, retries, waits and reports. */
public interface Action {
    /** Tries once. It may throw {@link CdpException} only before it has had an effect. */
    Attempt attempt(Page page, Element element, Deadline deadline);

    /** Checks the effect once the page has come to rest, and says what was done. Throws if it did not hold. */
    String confirm(Attempt.Done done, Deadline deadline);
}
