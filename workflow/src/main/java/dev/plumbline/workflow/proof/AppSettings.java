package dev.plumbline.workflow.proof;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.FrontMatter;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.process.Ports;
import dev.plumbline.workflow.store.Change;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How the app is started and looked at: what the config says, else the front matter of the project's testing doc as it
 * is at the base, where no agent of this change can have touched it.
 */
public record AppSettings(
        String start,
        String url,
        List<String> routes,
        @Nullable String loginProfile,
        Duration timeout) {
    static final String PORT = "{port}";

    private record Doc(
            @JsonProperty("base_url") @Nullable String baseUrl,
            @JsonProperty("login_profile") @Nullable String loginProfile,
            @JsonProperty("smoke_routes") List<String> smokeRoutes) {}

    /** Empty if the project has no app to start. */
    public static Optional<AppSettings> of(Change change) {
        return of(
                change.config(),
                change.project().root(),
                path -> BaseFiles.of(change).read(path));
    }

    /** {@code files} gives a file's text by its path from {@code root}. */
    public static Optional<AppSettings> of(Config whole, Path root, Function<String, Optional<String>> files) {
        Config.App config = whole.app();
        String start = config.start();
        if (start == null) {
            return Optional.empty();
        }
        String path = Folders.relative(
                root, root.resolve(whole.project().docs()).resolve("testing.md").normalize());
        String text = files.apply(path).orElse("").replace("\uFEFF", "");
        var yaml = new Yaml(FrontMatter.of(text).yaml(), path, "TESTING_DOC_INVALID");
        Doc doc = yaml.ignoringUnknownKeys(Doc.class);
        String url = either(config.url(), doc.baseUrl())
                .orElseThrow(() -> new PlumbException(Diagnostic.error(
                                "CONFIG_INVALID",
                                "app.start is set, but nothing says where the app answers.",
                                "Set app.url, or commit a base_url in the front matter of " + path + ".")
                        .at(ConfigFile.PATH)));
        if (config.url() == null && start.contains(PORT)) {
            // The doc gives the port that people use.
            url = url.replaceFirst("(?i)^(https?://(?:\\[[^]]*]|[^:/]*))(?::[^/]*)?", "$1:" + PORT);
        }
        List<String> routes =
                requireNonNullElse(config.routes(), doc.smokeRoutes().isEmpty() ? List.of("/") : doc.smokeRoutes());
        String login = either(config.loginProfile(), doc.loginProfile()).orElse(null);
        try {
            var _ = new Config.App(start, url, routes, login, config.timeoutSeconds());
        } catch (IllegalArgumentException e) {
            throw new PlumbException(yaml.error(
                    null, "The base_url or the login_profile cannot be used.", String.valueOf(e.getMessage())));
        }
        return Optional.of(new AppSettings(start, url, routes, login, Duration.ofSeconds(config.timeoutSeconds())));
    }

    /** For a role that starts the app by itself. */
    public AppSettings onFreePort() {
        UnaryOperator<String> withPort = Ports.filler();
        return new AppSettings(withPort.apply(start), withPort.apply(url), routes, loginProfile, timeout);
    }

    private static Optional<String> either(@Nullable String configured, @Nullable String documented) {
        return Optional.ofNullable(configured)
                .or(() -> Optional.ofNullable(documented).map(String::strip).filter(value -> !value.isEmpty()));
    }
}
