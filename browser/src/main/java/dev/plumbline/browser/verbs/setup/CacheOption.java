package dev.plumbline.browser.verbs.setup;

import dev.plumbline.browser.launch.Settings;
import dev.plumbline.core.Caller;
import dev.plumbline.core.command.Option;
import org.jspecify.annotations.Nullable;

/** The option of the verbs that work on downloaded browsers. */
public record CacheOption(
        @Option("The folder of downloaded browsers (default: browser/cache under PLUMB_HOME)") @Nullable
        String cacheDir) {
    Settings settings(Caller caller) {
        return Settings.of(caller).withFlag(Settings.Key.CACHE_DIR, cacheDir);
    }
}
