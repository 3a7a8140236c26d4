package dev.plumbline.workflow.ci;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Names;
import dev.plumbline.workflow.setup.Toolchain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An image with Plumbline, the project's tools and the agent, for any CI that runs jobs in containers. */
record ContainerFile(PinnedSource source, Toolchain toolchain, CiAgent agent) {
    /** By path. */
    Map<String, String> files() {
        List<Toolchain.Need> needs = new ArrayList<>(toolchain.needs());
        if (!agent.install().isEmpty() && needs.stream().noneMatch(need -> need.tool() == Toolchain.Tool.NODE)) {
            needs.add(new Toolchain.Need(Toolchain.Tool.NODE, "24", null));
        }
        String install = agent.install().isEmpty()
                ? "# Add a line here that installs your agent, unless it is in the repository."
                : "RUN mkdir /opt/agent && cd /opt/agent \\\n && " + String.join(" \\\n && ", agent.install())
                        + "\nENV PATH=/opt/agent/node_modules/.bin:$PATH";
        Map<String, String> values = Map.of(
                "URL", source.url(),
                "COMMIT", source.commit(),
                "TOOLS", needs.stream().map(ContainerFile::lines).collect(joining("\n")),
                "AGENT", install);
        return Map.of("Dockerfile.plumb", CiTemplate.fill("Dockerfile.plumb", values));
    }

    /** For a tool that Node or Python installs. */
    static String installer(Toolchain.Need need) {
        return switch (need.tool()) {
            case COREPACK -> "npm install --global --force corepack && corepack enable";
            case PNPM -> "npm install --global pnpm@" + need.version();
            default -> "pipx install " + Names.of(need.tool());
        };
    }

    /** From each tool's official image. Theirs for Node, Python, Go and Rust are built on this file's base. */
    private static String lines(Toolchain.Need need) {
        String version = need.version();
        return switch (need.tool()) {
            case JAVA -> """
                    COPY --from=eclipse-temurin:%s-jdk /opt/java/openjdk /opt/java/openjdk
                    ENV JAVA_HOME=/opt/java/openjdk PATH=/opt/java/openjdk/bin:$PATH""".formatted(version);
            case MAVEN -> """
                    COPY --from=build /usr/share/maven /usr/share/maven
                    ENV PATH=/usr/share/maven/bin:$PATH""";
            case GRADLE -> """
                    COPY --from=gradle:8 /opt/gradle /opt/gradle
                    ENV PATH=/opt/gradle/bin:$PATH""";
            case NODE -> "COPY --from=node:%s /usr/local /usr/local".formatted(version);
            case PYTHON -> """
                    COPY --from=python:%s /usr/local /usr/local
                    RUN ldconfig && pip install --no-cache-dir pipx
                    ENV PIPX_BIN_DIR=/usr/local/bin""".formatted(version);
            case GO -> """
                    COPY --from=golang:%s /usr/local/go /usr/local/go
                    ENV PATH=/usr/local/go/bin:$PATH""".formatted(version);
            case RUST -> """
                    COPY --from=rust:1 /usr/local/rustup /usr/local/rustup
                    COPY --from=rust:1 /usr/local/cargo /usr/local/cargo
                    ENV RUSTUP_HOME=/usr/local/rustup CARGO_HOME=/usr/local/cargo PATH=/usr/local/cargo/bin:$PATH""";
            case COREPACK, PNPM, UV, POETRY -> "RUN " + installer(need);
        };
    }
}
