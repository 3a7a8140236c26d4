package dev.plumbline.browser.page;

import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.util.Optional;
import java.util.function.Supplier;

/** For the steps that a command can do without. */
public final class Attempts {
    private Attempts() {}

    /** Empty if the step's document went away, a dialog opened or time ran out. A crash or a cancellation is thrown. */
    public static <T> Optional<T> orGiveUp(Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (CdpException e) {
            return Optional.empty();
        } catch (PlumbException e) {
            if (e.has(Deadline.TIMEOUT) || e.has(Dialogs.OPEN)) {
                return Optional.empty();
            }
            throw e;
        }
    }
}
