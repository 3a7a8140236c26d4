package dev.plumbline.core.config;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plumbline.core.data.Default;
import dev.plumbline.core.data.Records;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that {@code .plumb/config.yaml} can say. docs/configuration.md explains each key. */
public record Config(
        @Default("1") int version,
        Spec spec,
        @Default("supervised") Autonomy autonomy,
        Gates gates,
        Archive archive,
        Repo repo,
        Runner runner,
        Testing testing,
        Worktree worktree,
        App app,
        Browser browser,
        Limits limits,
        Project project,
        Changeset changeset,
        Wiring wiring,
        @Nullable String context,
        Rules rules) {

    /** What a project adds to the instructions for each artifact. */
    public record Rules(List<String> proposal, List<String> design, List<String> tasks, List<String> specs) {}

    /** How strong a model a role gets. */
    public enum Tier {
        SIMPLE,
        MEDIUM,
        COMPLEX
    }

    /** Where {@code enabled} is given, it outranks the autonomy. */
    public record Gates(
            @Nullable List<Gate> enabled, @Default("cli") List<Channel> channels) {
        public enum Channel {
            CLI,
            PR_COMMENTS
        }

        public boolean usesComments() {
            return channels.contains(Channel.PR_COMMENTS);
        }
    }

    public record Project(
            @Default(".plumb/project") String docs,
            @Default(".plumb/wiki") String wiki) {}

    public record Changeset(
            @Default({"**/*.md", ".editorconfig"}) List<String> nonInvalidating) {}

    public record Wiring(boolean strict) {}

    public enum Autonomy {
        SUPERVISED,
        CHECKPOINT,
        AUTONOMOUS
    }

    public record Spec(
            @Nullable Format adapter,
            OpenSpec openspec,
            @JsonProperty("spec-box") SpecBox specBox) {
        public enum Format {
            OPENSPEC,
            SPEC_BOX
        }

        public record OpenSpec(@Default("openspec") String root) {}

        public record SpecBox(
                @Nullable String config,
                List<String> files,
                @Nullable String newFile) {}
    }

    public record Archive(boolean runs) {}

    public record Repo(
            @Default("local") Host adapter,
            @Default("origin") String remote,
            @Nullable String baseBranch,
            Api github,
            Api gitea) {
        private static final List<String> USUAL_TOKENS = List.of(
                "GITHUB_TOKEN",
                "GH_TOKEN",
                "GH_ENTERPRISE_TOKEN",
                "GITHUB_ENTERPRISE_TOKEN",
                "GITEA_TOKEN",
                "ACTIONS_RUNTIME_TOKEN",
                "ACTIONS_ID_TOKEN_REQUEST_TOKEN");

        public Repo {
            // Both become arguments of git, which would read a leading dash as an option.
            if (!remote.matches("\\w[\\w./-]*")) {
                throw new IllegalArgumentException("Give the name of a git remote, like origin, as repo.remote.");
            }
            if (baseBranch != null && !baseBranch.matches("[^-\\s]\\S*")) {
                throw new IllegalArgumentException("Give the name of a branch, like main, as repo.baseBranch.");
            }
        }

        public enum Host {
            LOCAL,
            GITHUB,
            GITEA
        }

        /** What is left out is read from the remote's URL. */
        public record Api(
                @Nullable String owner,
                @Nullable String repo,
                @Nullable String apiUrl,
                @Nullable String tokenEnv) {
            public Api {
                if (!Stream.of(owner, repo).allMatch(name -> name == null || name.matches("(?!\\.+$)[\\w.-]+"))) {
                    throw new IllegalArgumentException("Give owner and repo as one name each, with no slash.");
                }
                if (apiUrl != null
                        && !apiUrl.matches(
                                "(?i)https?://(?:[a-z\\d.-]+|\\[[\\da-f:]+])(?::\\d{1,5})?(?:/[\\w./~-]*)?")) {
                    throw new IllegalArgumentException("Write apiUrl like https://git.example.com/api/v1.");
                }
                if (tokenEnv != null && !tokenEnv.matches("[A-Za-z_]\\w*")) {
                    throw new IllegalArgumentException("Give the name of a variable, like GITHUB_TOKEN, as tokenEnv.");
                }
            }
        }

        /** Every variable that may hold a token for either host, whichever adapter is in use. */
        public Set<String> tokenVariables() {
            Set<String> names = new TreeSet<>(USUAL_TOKENS);
            Stream.of(github, gitea).map(Api::tokenEnv).filter(Objects::nonNull).forEach(names::add);
            return names;
        }
    }

    public record Runner(
            @JsonProperty("default") @Default("claude") Kind kind,

            @Default("120") double timeoutMinutes,
            @Default("20") double idleTimeoutMinutes,
            Map<String, Tier> roleProfiles,

            @Default({
                "ANTHROPIC_API_KEY",
                "ANTHROPIC_AUTH_TOKEN",
                "CLAUDE_CODE_OAUTH_TOKEN",
                "OPENAI_API_KEY",
                "CODEX_API_KEY"
            })
            List<String> hiddenVariables,

            Claude claude,
            Codex codex,
            Acp acp,
            Command command) {
        public Runner {
            if (!hiddenVariables.stream().allMatch(name -> name.matches("[A-Za-z_]\\w*"))) {
                throw new IllegalArgumentException("List plain names, like OPENAI_API_KEY, in runner.hiddenVariables.");
            }
        }

        public enum Kind {
            CLAUDE,
            CODEX,
            ACP,
            COMMAND
        }

        /** What every runner's section says about models. */
        public interface Models {
            @Nullable
            String model();

            @Nullable
            String effort();

            Profiles profiles();
        }

        public record Profile(
                @Nullable String model, @Nullable String effort) {}

        public record Profiles(Profile simple, Profile medium, Profile complex) {}

        public record Claude(
                @Default("claude") String executable,
                @Nullable String model,
                @Nullable String effort,
                Profiles profiles,
                @Default("Bash") List<String> allowedTools,
                @Nullable Double maxBudgetUsd)
                implements Models {}

        public record Codex(
                @Default("codex") String executable,
                @Nullable String model,
                @Nullable String effort,
                Profiles profiles,
                @Default("true") boolean sandbox,

                @Default({"~/.cache", "~/.cargo/registry", "~/.gradle", "~/.m2/repository", "~/.npm", "~/go/pkg"})
                List<String> writableFolders,

                Map<String, Price> prices)
                implements Models {}

        /** Dollars for a million tokens. */
        public record Price(double input, double cachedInput, double output) {}

        public record Acp(
                List<String> argv,
                @Nullable String model,
                @Nullable String effort,
                Profiles profiles,
                @Nullable String mode)
                implements Models {}

        public record Command(
                List<String> argv,
                @Nullable String model,
                @Nullable String effort,
                Profiles profiles,
                @Default("0") double idleTimeoutMinutes)
                implements Models {}
    }

    public record Testing(
            @Nullable String command,
            List<String> reports,
            @Nullable String setup,
            List<String> testGlobs,
            List<String> protectedGlobs,
            @Default("30") int timeoutMinutes,
            @Default("3") int flakyReruns,
            @Default("when-needed") ManualPlan manualPlan,
            boolean reviewReworks) {

        public enum ManualPlan {
            WHEN_NEEDED,
            ALWAYS,
            NEVER;

            public boolean isDue(boolean hasManualGap) {
                return this == ALWAYS || (this == WHEN_NEEDED && hasManualGap);
            }
        }
    }

    public record Worktree(List<String> copy) {}

    /** What is left out here may stand in the project's testing doc. */
    public record App(
            @Nullable String start,
            @Nullable String url,
            @Nullable List<String> routes,
            @Nullable String loginProfile,
            @Default("60") int timeoutSeconds) {
        public App {
            if (start == null && url != null) {
                throw new IllegalArgumentException("Give app.start too: Plumbline checks only an app that it started.");
            }
            if (url != null
                    && !url.matches(
                            "(?i)https?://(?:[\\w.-]+|\\[[\\da-f:]+])(?::(?:\\d{1,5}|\\{port}))?(?:[/?#]\\S*)?")) {
                throw new IllegalArgumentException("Write the app's URL like http://127.0.0.1:{port}.");
            }
            if (loginProfile != null && !namesStateFile(loginProfile)) {
                loginProfile = Browser.checkProfile(loginProfile);
            }
        }

        /** Whether a login profile is the path of a storage state, as opposed to the name of a browser profile. */
        public static boolean namesStateFile(String loginProfile) {
            return loginProfile.toLowerCase(Locale.ROOT).endsWith(".json");
        }
    }

    /** The checks are public because flags and variables set the same things. */
    public record Browser(
            @Nullable String executable,
            @Default("true") boolean headless,
            @Nullable String profile,
            @Nullable String baseUrl,
            @Nullable String cacheDir,
            @Nullable String viewport,
            @Nullable Integer timeoutMs,
            @Default("30") double idleMinutes) {
        public static final Browser DEFAULTS = Records.defaults(Browser.class);

        public Browser {
            profile = profile == null ? null : checkProfile(profile);
            baseUrl = baseUrl == null ? null : checkBaseUrl(baseUrl);
            viewport = viewport == null ? null : checkViewport(viewport);
            timeoutMs = timeoutMs == null ? null : checkTimeout(timeoutMs);
        }

        public static String checkProfile(String name) {
            return matching(name, "\\w[\\w.-]{0,63}", "Name a profile with up to 64 letters, digits, dots and dashes.");
        }

        public static String checkBaseUrl(String url) {
            return matching(url, "[^\\s/?#][^\\s?#]*", "Write a base URL like http://localhost:3000, with no ? or #.");
        }

        public static String checkViewport(String size) {
            return matching(
                    size.toLowerCase(Locale.ROOT).replace(" ", "").replace('×', 'x'),
                    "[1-9]\\d{0,3}x[1-9]\\d{0,3}",
                    "Write a viewport like 1280x720, each side below 10000.");
        }

        public static Integer checkTimeout(Integer millis) {
            if (millis == 0) {
                throw new IllegalArgumentException("Give a timeout of at least 1 millisecond.");
            }
            return millis;
        }

        private static String matching(String text, String pattern, String advice) {
            if (!text.matches(pattern)) {
                throw new IllegalArgumentException(advice);
            }
            return text;
        }
    }

    public record Limits(
            @Default("3") int returnsPerPhase,
            @Nullable Integer rejectionsPerPhase,
            @Default("60") int maxRunsPerInvocation,
            @Default("50") double maxCostUsdPerInvocation,
            @Default("600") double maxMinutesPerInvocation,
            @Default("60") double pauseSeconds,
            @Default("1") int jobs) {
        public static final int MOST_JOBS = 32;

        public Limits {
            checkJobs(jobs);
        }

        public static void checkJobs(@Nullable Integer jobs) {
            if (jobs != null && (jobs < 1 || jobs > MOST_JOBS)) {
                throw new IllegalArgumentException("Allow 1 to " + MOST_JOBS + " jobs.");
            }
        }
    }
}
