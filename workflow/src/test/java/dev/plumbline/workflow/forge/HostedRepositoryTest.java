package dev.plumbline.workflow.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.Caller;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.process.Git;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing here sends a request. */
class HostedRepositoryTest {
    @TempDir
    Path folder;

    private Git git;

    private HostedRepository locate(String remote, String config, Map<String, String> variables) {
        git = new Git(
                Caller.silent(folder, Map.of("PATH", System.getenv("PATH"))).with(variables));
        git.run("init", "-q");
        git.run("config", "remote.origin.url", remote);
        return HostedRepository.of(
                ConfigFile.parse("repo: {adapter: " + config + "}").repo(), git);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            git@github.com:acme/shop.git | github | https://api.github.com | https://github.com | GH_TOKEN GITHUB_TOKEN
            ssh://git@ssh.github.com:443/acme/shop | github | https://api.github.com | https://github.com | GH_TOKEN GITHUB_TOKEN
            https://me:secret@GitHub.com/acme/shop/ | github | https://api.github.com | https://github.com | GH_TOKEN GITHUB_TOKEN
            https://corp.ghe.com/acme/shop | github | https://api.corp.ghe.com | https://corp.ghe.com | GH_TOKEN GITHUB_TOKEN
            git@git.example:acme/shop | github | https://git.example/api/v3 | https://git.example | GH_ENTERPRISE_TOKEN GITHUB_ENTERPRISE_TOKEN
            work:acme/shop | github, github: {apiUrl: "https://api.github.com/", tokenEnv: T} | https://api.github.com | https://github.com | T
            http://git.example:3000/git/acme/shop.git | gitea | http://git.example:3000/git/api/v1 | http://git.example:3000/git | GITEA_TOKEN
            ssh://git@git.example:2222/acme/shop.git | gitea | https://git.example/api/v1 | https://git.example | GITEA_TOKEN
            """)
    void theRemoteGivesTheApiThePagesAndTheTokenThatIsMeantForThem(
            String remote, String config, String api, String pages, String variables) {
        HostedRepository found = locate(remote, config, Map.of());

        assertThat(found.api()).hasToString(api);
        assertThat(found.page()).isEqualTo(pages + "/acme/shop");
        assertThat(String.join(" ", found.tokenVariables())).isEqualTo(variables);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://git.example/acme/shop | gitea, gitea: {apiUrl: "https://other.example/api/v1"} | FORGE_HOST_UNTRUSTED
            https://git.example/acme/shop | gitea, gitea: {apiUrl: "https://git.example.other.example"} | FORGE_HOST_UNTRUSTED
            https://git.example/acme/shop | gitea, gitea: {apiUrl: "http://git.example/api/v1"} | FORGE_HOST_UNTRUSTED
            https://git.example/acme/shop | gitea, gitea: {apiUrl: "https://git.example@other.example"} | CONFIG_INVALID
            /srv/acme/shop.git | github | FORGE_REMOTE_UNKNOWN
            """)
    void aConfigCannotSendTheTokenElsewhere(String remote, String config, String code) {
        assertThatThrownBy(() -> locate(remote, config, Map.of())).hasMessageContaining(code);
    }

    @Test
    void aJobsOwnTokenGoesOnlyToTheJobsServer() {
        var job = Map.of("GITHUB_SERVER_URL", "https://git.example");

        assertThat(locate("git@git.example:acme/shop", "github", job).tokenVariables())
                .contains("GITHUB_TOKEN");
        assertThat(locate("git@github.com:acme/shop", "github", job).tokenVariables())
                .doesNotContain("GITHUB_TOKEN");
    }

    @Test
    void gitIsGivenTheTokenForItsHostAloneAndKeepsTheCallersSettings() {
        var variables = Map.of(
                "GH_TOKEN",
                "made-up'$token",
                "GIT_TERMINAL_PROMPT",
                "0",
                "GIT_CONFIG_COUNT",
                "1",
                "GIT_CONFIG_KEY_0",
                "user.name",
                "GIT_CONFIG_VALUE_0",
                "Dev");
        assertThat(locate("git@github.com:acme/shop", "github", variables).gitEnvironment(git.caller()))
                .isEmpty();
        HostedRepository found = locate("https://github.com/acme/shop", "github", variables);
        var trusted = new Git(git.caller().with(found.gitEnvironment(git.caller())));
        List<String> fill = List.of("credential", "fill");

        assertThat(trusted.feed("url=https://github.com/acme/shop\n", fill)).contains("password=made-up'$token\n");
        assertThat(trusted.attempt("url=https://other.example/acme/shop\n", fill)
                        .succeeded())
                .isFalse();
        assertThat(trusted.run("config", "user.name")).isEqualTo("Dev");
    }

    @Property(seed = "8")
    void everySpellingOfARemoteGivesItsNamesAndNeverItsPassword(
            @ForAll("names") String owner,
            @ForAll("names") String repo,
            @ForAll("starts") String start,
            @ForAll boolean suffix) {
        RemoteUrl url = RemoteUrl.parse(start + owner + "/" + repo + (suffix ? ".git" : ""))
                .orElseThrow();

        assertThat(url.withoutCredentials()).isEqualTo("https://git.example/" + owner + "/" + repo + ".git");
    }

    @Provide
    Arbitrary<String> names() {
        return Arbitraries.strings().withChars("aZ09._-").ofMinLength(1).ofMaxLength(8);
    }

    @Provide
    Arbitrary<String> starts() {
        return Arbitraries.of(
                "git@git.example:",
                "git.example:/",
                "ssh://git@git.example:22/",
                "https://git.example/",
                "https://me:p@ss@git.example/");
    }
}
