package dev.plumbline.browser.verbs.tabs;

import dev.plumbline.browser.verbs.Replayable;
import java.time.Duration;

/** A verb that waits for a server, and so has longer by default. */
public interface LoadingVerb extends Replayable {
    @Override
    default Duration defaultTimeout() {
        return Duration.ofSeconds(30);
    }
}
