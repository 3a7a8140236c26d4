package dev.plumbline.browser.launch;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.core.Deadline;
import java.nio.file.Path;

/** The folder of a browser's data, held for as long as the browser runs. */
sealed interface Profile extends AutoCloseable permits TemporaryProfile, KeptProfile, ProfileCopy {
    Path folder();

    /** Runs once the browser answers, before its first page. */
    default void restore(Channel browser, Deadline deadline) {}

    /** Runs before the browser is asked to quit. */
    default void save(Channel browser, Deadline deadline) {}

    @Override
    void close();
}
