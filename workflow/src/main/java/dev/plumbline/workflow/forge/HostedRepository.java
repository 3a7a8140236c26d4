package dev.plumbline.workflow.forge;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.process.Git;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Where a repository is, and which token may go there. A config is committed, so anyone who can propose a change to it
 * could name a server of their own: the API must therefore be on the remote's host, unless the environment names it.
 *
 * @param api without a last slash
 * @param remote empty unless the remote is on the API's host
 * @param tokenVariables those that are meant for this host, best first
 */
record HostedRepository(URI api, String owner, String repo, Optional<RemoteUrl> remote, List<String> tokenVariables) {
    static final String API_VARIABLE = "PLUMB_REPO_API_URL";

    private static final String GITHUB_API = "https://api.github.com";
    private static final String PASSWORD_VARIABLE = "PLUMB_GIT_TOKEN";

    static HostedRepository of(Config.Repo config, Git git) {
        boolean github = config.adapter() == Config.Repo.Host.GITHUB;
        Config.Repo.Api section = github ? config.github() : config.gitea();
        Optional<RemoteUrl> remote =
                git.ask("remote", "get-url", config.remote()).flatMap(RemoteUrl::parse);
        Supplier<RemoteUrl> known = () -> remote.orElseThrow(() -> new PlumbException(
                "FORGE_REMOTE_UNKNOWN",
                "The git remote '" + config.remote()
                        + "' is missing, or its URL names no server, owner and repository.",
                "Run 'git remote add " + config.remote() + " URL', or name another remote in repo.remote."));

        Optional<String> chosen = git.caller().variable(API_VARIABLE);
        URI api = address(chosen.or(() -> Optional.ofNullable(section.apiUrl()))
                .orElseGet(() -> github ? gitHubApi(known.get()) : giteaApi(known.get())));
        if (chosen.isEmpty() && !(github && api.toString().equals(GITHUB_API)) && !serves(api, known.get())) {
            throw new PlumbException(
                    "FORGE_HOST_UNTRUSTED",
                    "The config would send the token to " + api + ", but the remote '" + config.remote() + "' is on "
                            + known.get().origin() + ".",
                    "Correct repo." + Names.of(config.adapter()) + ".apiUrl. If you trust that address, set "
                            + API_VARIABLE + " to it.");
        }
        return new HostedRepository(
                api,
                Objects.requireNonNullElseGet(section.owner(), () -> known.get().owner()),
                Objects.requireNonNullElseGet(section.repo(), () -> known.get().repo()),
                remote.filter(url -> serves(api, url)),
                section.tokenEnv() != null
                        ? List.of(section.tokenEnv())
                        : github ? gitHubVariables(api, git.caller()) : List.of("GITEA_TOKEN"));
    }

    /** The repository's page. */
    String page() {
        String server = isCloud(api.getHost())
                ? api.toString().replaceFirst("//api\\.", "//")
                : api.toString().replaceFirst("/api/v\\d$", "");
        return server + "/" + owner + "/" + repo;
    }

    Optional<String> tokenVariable(Caller caller) {
        return tokenVariables.stream()
                .filter(name -> !caller.variable(name).orElse("").isBlank())
                .findFirst();
    }

    String token(Caller caller) {
        String variable = tokenVariable(caller)
                .orElseThrow(() -> new PlumbException(
                        "FORGE_TOKEN_MISSING",
                        "No token for " + api + " is in " + String.join(" or ", tokenVariables) + ".",
                        "Set " + tokenVariables.getFirst() + " to a token that may write to " + owner + "/" + repo
                                + " and its pull requests."));
        String token = caller.variable(variable).orElseThrow().strip();
        // The HTTP client would quote a value that it refuses.
        if (!token.matches("\\p{Graph}+")) {
            throw new PlumbException(
                    "FORGE_TOKEN_INVALID",
                    variable + " holds a space or a character that no token has.",
                    "Set it to the token alone.");
        }
        return token;
    }

    /** A credential helper, since git asks one only for its own host and would send a header on after a redirect. */
    Map<String, String> gitEnvironment(Caller caller) {
        if (remote.filter(RemoteUrl::isHttp).isEmpty() || tokenVariable(caller).isEmpty()) {
            return Map.of();
        }
        // The empty one sets the user's own helpers aside, which would store the token.
        List<String> helpers = List.of(
                "",
                "!f() { test \"$1\" != get || printf 'username=x-access-token\\npassword=%s\\n' \"$" + PASSWORD_VARIABLE
                        + "\"; }; f");
        int count = caller.variable("GIT_CONFIG_COUNT").map(Integer::parseInt).orElse(0);
        Map<String, String> variables = new HashMap<>();
        for (String helper : helpers) {
            variables.put(
                    "GIT_CONFIG_KEY_" + count,
                    "credential." + remote.orElseThrow().origin() + ".helper");
            variables.put("GIT_CONFIG_VALUE_" + count++, helper);
        }
        variables.put("GIT_CONFIG_COUNT", String.valueOf(count));
        variables.put(PASSWORD_VARIABLE, token(caller));
        return variables;
    }

    private static URI address(String text) {
        try {
            URI api = URI.create(text.strip().replaceFirst("/+$", ""));
            if (api.getHost() != null
                    && api.getUserInfo() == null
                    && List.of("http", "https").contains(api.getScheme())) {
                return api;
            }
        } catch (IllegalArgumentException e) {
            // Reported below, without the text, which may hold a password.
        }
        throw new PlumbException(
                "FORGE_REMOTE_UNKNOWN",
                "The API of the repository's host has no valid address.",
                "Write apiUrl or " + API_VARIABLE + " like https://git.example.com/api/v1.");
    }

    private static String gitHubApi(RemoteUrl remote) {
        return isCloud(remote.host()) ? "https://api." + domain(remote.host()) : remote.origin() + "/api/v3";
    }

    private static String giteaApi(RemoteUrl remote) {
        return remote.origin() + remote.prefix() + "/api/v1";
    }

    /** As GitHub's own command line divides them; but in a job, {@code GITHUB_TOKEN} belongs to the job's server. */
    private static List<String> gitHubVariables(URI api, Caller caller) {
        boolean usual = caller.variable("GITHUB_SERVER_URL")
                .map(server -> domain(address(server).getHost()).equals(domain(api.getHost())))
                .orElse(isCloud(api.getHost()));
        List<String> names = new ArrayList<>();
        if (!isCloud(api.getHost())) {
            names.addAll(List.of("GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"));
        }
        if (usual || names.isEmpty()) {
            names.add("GH_TOKEN");
        }
        if (usual) {
            names.add("GITHUB_TOKEN");
        }
        return names;
    }

    private static boolean serves(URI api, RemoteUrl remote) {
        return domain(api.getHost()).equals(domain(remote.host()))
                && (api.getScheme().equals("https") || remote.scheme().equals("http"));
    }

    private static boolean isCloud(String host) {
        return domain(host).equals("github.com") || host.endsWith(".ghe.com");
    }

    private static String domain(String host) {
        return host.toLowerCase(Locale.ROOT).replaceFirst("^(?:api|ssh|www)\\.(?=.+\\.)", "");
    }
}
