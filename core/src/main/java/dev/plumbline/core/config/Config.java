package dev.plumbline.core.config;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plumbline.core.data.Default;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that {@code .plumb/config.yaml} can say. docs/configuration.md explains each key. */
public record Config(
        @Default("1") int version,
        Spec spec,
        @Default("supervised") Autonomy autonomy,
        Repo repo,
        Runner runner,
        Testing testing,
        Worktree worktree,
        App app,
        Browser browser,
        Limits limits) {

    public enum Autonomy {
        SUPERVISED,
        CHECKPOINT,
        AUTONOMOUS
    }

    public record Spec(@Default("openspec") Format adapter, OpenSpec openspec) {
        public enum Format {
            OPENSPEC
        }

        public record OpenSpec(@Default("openspec") String root) {}
    }

    public record Repo(@Default("local") Host adapter) {
        public enum Host {
            LOCAL
        }
    }

    public record Runner(
            @JsonProperty("default") @Default("claude") Kind kind,

            @Default("120") int timeoutMinutes,
            Claude claude,
            Command command) {
        public enum Kind {
            CLAUDE,
            COMMAND
        }

        public record Claude(
                @Default("claude") String executable,
                @Nullable String model,
                @Default("Bash") List<String> allowedTools,
                @Nullable Double maxBudgetUsd) {}

        public record Command(List<String> argv) {}
    }

    public record Testing(
            @Nullable String command,
            List<String> reports,
            @Nullable String setup,
            List<String> testGlobs,
            List<String> protectedGlobs,
            @Default("30") int timeoutMinutes) {}

    public record Worktree(List<String> copy) {}

    public record App(
            @Nullable String start,
            @Nullable String url,
            @Default("/") List<String> routes,
            @Default("60") int timeoutSeconds) {
        public App {
            if ((start == null) != (url == null)) {
                throw new IllegalArgumentException("Give both app.start and app.url, or neither.");
            }
            if (url != null && !url.matches("(?i)https?://\\S+")) {
                throw new IllegalArgumentException("Write app.url like http://127.0.0.1:{port}.");
            }
        }
    }

    public record Browser(@Nullable String executable) {}

    public record Limits(@Default("3") int returnsPerPhase) {}
}
