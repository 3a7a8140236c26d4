package dev.plumbline.browser.launch;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.Records;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The browser's settings for one command, ranked: flags, environment, config, defaults.
 *
 * @param project the folder that the config's relative paths start from
 */
public record Settings(Caller caller, Path project, Config.Browser config, Map<Key, String> flags) {
    public static final String SESSION_VARIABLE = "PLUMB_BROWSER_SESSION";

    /** A key under {@code browser:} in the config. */
    public enum Key {
        EXECUTABLE,
        PROVIDER,
        /** Only ever a flag: with it, the session is attached to the browser at that address. */
        CDP,
        HEADLESS,
        PROFILE,
        BASE_URL,
        CACHE_DIR,
        VIEWPORT,
        TIMEOUT_MS,
        READ_ONLY,
        IDLE_MINUTES;

        private final String variable = "PLUMB_BROWSER_" + name();

        public String variable() {
            return variable;
        }
    }

    /** With the config of the caller's project, if there is one. A role gets what it was granted instead. */
    public static Settings of(Caller caller) {
        Grant grant = Grant.of(caller).orElse(null);
        if (grant != null) {
            return of(caller.with(grant.variables()), Path.of(grant.project()), grant.config());
        }
        return ConfigFile.findProject(caller.directory())
                .map(root -> of(caller, root, ConfigFile.read(root).browser()))
                .orElseGet(() -> of(caller, caller.directory(), Config.Browser.DEFAULTS));
    }

    public static Settings of(Caller caller, Path project, Config.Browser config) {
        return new Settings(caller, project, config, Map.of());
    }

    /** A null value stands for a flag that was left out. */
    public Settings withFlag(Key key, @Nullable Object value) {
        if (value == null) {
            return this;
        }
        // A project's choice of a program needs approval, which a model could pass by with a flag.
        if ((key == Key.EXECUTABLE || key == Key.CACHE_DIR)
                && caller.variable(Caller.MODEL_VARIABLE).isPresent()) {
            throw new PlumbException(
                    "NOT_OFFERED",
                    "--" + Names.of(key) + " chooses a program to run, which only a person may do.",
                    "Ask the user to set " + key.variable() + " for the MCP server.");
        }
        var more = new HashMap<>(flags);
        more.put(key, value.toString());
        return new Settings(caller, project, config, more);
    }

    /** Adds the flags that this command does not give itself. */
    public Settings withEarlierFlags(Map<Key, String> earlier) {
        var all = new HashMap<>(earlier);
        all.putAll(flags);
        return new Settings(caller, project, config, all);
    }

    /** What the user said, as opposed to the project. */
    public Optional<String> fromUser(Key key) {
        return Optional.ofNullable(flags.get(key)).or(() -> caller.variable(key.variable()));
    }

    /** Where {@link #fromUser} has its value from, as the user spells it. */
    String source(Key key) {
        return flags.containsKey(key) ? "--" + Names.of(key) : key.variable();
    }

    public boolean headless() {
        return ranked(Key.HEADLESS, Boolean.class, config.headless(), value -> value)
                .orElseThrow();
    }

    public boolean readOnly() {
        return ranked(Key.READ_ONLY, Boolean.class, false, value -> value).orElseThrow();
    }

    /** An empty flag asks for a throw-away one, whatever else is set, and a role has no other. */
    public Optional<String> profile() {
        if (caller.isRole() || "".equals(flags.get(Key.PROFILE))) {
            return Optional.empty();
        }
        return ranked(Key.PROFILE, String.class, config.profile(), Config.Browser::checkProfile);
    }

    public Optional<String> baseUrl() {
        return ranked(Key.BASE_URL, String.class, config.baseUrl(), Config.Browser::checkBaseUrl);
    }

    /** Such as {@code 1280x720}. */
    public Optional<String> viewport() {
        return ranked(Key.VIEWPORT, String.class, config.viewport(), Config.Browser::checkViewport);
    }

    public Optional<Duration> timeout() {
        return ranked(Key.TIMEOUT_MS, Integer.class, config.timeoutMs(), Config.Browser::checkTimeout)
                .map(Duration::ofMillis);
    }

    /** Zero means never. */
    public Duration idleLimit() {
        double minutes = ranked(Key.IDLE_MINUTES, Double.class, config.idleMinutes(), value -> value)
                .orElseThrow();
        return Duration.ofMillis((long) Math.ceil(minutes * 60_000));
    }

    public Path cacheDir() {
        return fromUser(Key.CACHE_DIR)
                .map(folder -> resolve(caller.directory(), folder))
                .or(() -> Optional.ofNullable(config.cacheDir()).map(folder -> resolve(project, folder)))
                .orElseGet(() -> caller.home("browser/cache"));
    }

    public static String expandHome(Caller caller, String path) {
        return path.startsWith("~/") ? caller.userHome() + path.substring(1) : path;
    }

    private Path resolve(Path from, String path) {
        return from.resolve(expandHome(caller, path)).normalize();
    }

    private <T> Optional<T> ranked(Key key, Class<T> type, @Nullable T configured, UnaryOperator<T> check) {
        Optional<String> given = fromUser(key);
        try {
            return given.map(text -> check.apply(type.cast(Records.scalar(type, text))))
                    .or(() -> Optional.ofNullable(configured));
        } catch (IllegalArgumentException e) {
            String advice = String.valueOf(e.getMessage());
            throw PlumbException.usage(
                    "BAD_USAGE",
                    source(key) + " cannot be '" + given.orElseThrow() + "'.",
                    advice.endsWith(".") ? advice : "Use " + advice + ".");
        }
    }
}
