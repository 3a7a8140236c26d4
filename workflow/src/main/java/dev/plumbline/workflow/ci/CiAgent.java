package dev.plumbline.workflow.ci;

import dev.plumbline.core.Names;
import dev.plumbline.core.config.Config;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How CI gets the configured agent.
 *
 * @param npmPackage with the version that the tests run; null for a program that only the user knows
 * @param secrets the variables that can hold its key
 */
record CiAgent(String program, @Nullable String npmPackage, List<String> secrets) {
    static CiAgent of(Config.Runner config) {
        List<String> usual = List.of("ANTHROPIC_API_KEY", "OPENAI_API_KEY");
        return switch (config.kind()) {
            case CLAUDE ->
                new CiAgent(
                        "claude",
                        "@anthropic-ai/claude-code@2.1.358",
                        List.of("ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN"));
            case CODEX -> new CiAgent("codex", "@openai/codex@0.177.4", List.of("CODEX_API_KEY"));
            default -> {
                List<String> argv = config.kind() == Config.Runner.Kind.ACP
                        ? config.acp().argv()
                        : config.command().argv();
                String program = argv.isEmpty() ? Names.of(config.kind()) : argv.getFirst();
                yield new CiAgent(program, program.equals("opencode") ? "opencode-ai@1.19.5" : null, usual);
            }
        };
    }

    /** Commands that install it under the current folder. Its install script puts the native program in place. */
    List<String> install() {
        return npmPackage == null
                ? List.of()
                : List.of(
                        "echo '{\"private\": true, \"allowScripts\": {\""
                                + npmPackage.substring(0, npmPackage.lastIndexOf('@')) + "\": true}}' >package.json",
                        "npm install --no-audit --no-fund --ignore-scripts=false " + npmPackage);
    }
}
