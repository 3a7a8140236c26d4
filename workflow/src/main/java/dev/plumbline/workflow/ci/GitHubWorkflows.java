package dev.plumbline.workflow.ci;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Names;
import dev.plumbline.core.config.Config;
import dev.plumbline.workflow.setup.Toolchain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The two workflows for GitHub Actions. */
record GitHubWorkflows(PinnedSource source, Toolchain toolchain, CiAgent agent, Config.Repo repo) {
    private static final String IF_RUNNABLE = "\n  if: steps.poll.outputs.runnable == 'true'";

    /** By path. */
    Map<String, String> files() {
        List<String> tools =
                toolchain.needs().stream().flatMap(need -> step(need).stream()).toList();
        Map<String, String> values = new HashMap<>(Map.of(
                "URL",
                source.url(),
                "COMMIT",
                source.commit(),
                "BUILD",
                CiTemplate.fill("build-steps.yml", Map.of()),
                "API",
                CiTemplate.fill("api.sh", Map.of()),
                "TOOLS",
                String.join("\n", tools),
                "TOKEN",
                requireNonNullElse(repo.github().tokenEnv(), "GITHUB_TOKEN"),
                "REMOTE",
                repo.remote().equals("origin")
                        ? ""
                        : "git config remote." + repo.remote() + ".url >/dev/null || git remote rename origin "
                                + repo.remote(),
                "SECRETS",
                agent.secrets().stream()
                        .map(name -> name + ": ${{ secrets." + name + " }}")
                        .collect(joining("\n"))));
        String check = CiTemplate.fill("plumb-check.yml", values);
        // The agent comes first, while Node is still the runner's own and not an old one of the project's.
        values.put(
                "TOOLS",
                Stream.concat(Stream.of(agentStep()), tools.stream())
                        .map(step -> step.startsWith("#") ? step : step.replaceFirst("(?m)$", IF_RUNNABLE))
                        .collect(joining("\n")));
        return Map.of(
                ".github/workflows/plumb.yml",
                CiTemplate.fill("plumb.yml", values),
                ".github/workflows/plumb-check.yml",
                check);
    }

    private String agentStep() {
        if (agent.install().isEmpty()) {
            return "# Add a step here that installs your agent, unless it is in the repository.";
        }
        return "- name: Install the agent\n  run: |\n"
                + String.join(
                                "\n",
                                "mkdir \"$RUNNER_TEMP/agent\" && cd \"$RUNNER_TEMP/agent\"",
                                String.join("\n", agent.install()),
                                "echo \"$PWD/node_modules/.bin\" >>\"$GITHUB_PATH\"")
                        .indent(4)
                        .stripTrailing();
    }

    /** None keeps a cache, which would be saved after an agent or a pull request's code has run. */
    private static Optional<String> step(Toolchain.Need need) {
        return Optional.ofNullable(
                switch (need.tool()) {
                    case JAVA -> setUp("java@v5", need, "distribution: temurin");
                    case NODE -> setUp("node@v6", need, "package-manager-cache: false");
                    case PYTHON -> setUp("python@v6", need);
                    case GO -> setUp("go@v6", need, "cache: false");
                    case COREPACK, PNPM, UV, POETRY ->
                        "- name: Install " + need.text() + "\n  run: " + ContainerFile.installer(need);
                    // GitHub's runners have them, and rustup follows rust-toolchain.toml by itself.
                    case MAVEN, GRADLE, RUST -> null;
                });
    }

    private static String setUp(String action, Toolchain.Need need, String... more) {
        String key = Names.of(need.tool()) + "-version";
        String version = need.file() == null ? key + ": '" + need.version() + "'" : key + "-file: " + need.file();
        return Stream.concat(Stream.of(version), Stream.of(more))
                .collect(joining("\n    ", "- uses: actions/setup-" + action + "\n  with:\n    ", ""));
    }
}
