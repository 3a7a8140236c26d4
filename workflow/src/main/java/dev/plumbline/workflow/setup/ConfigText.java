package dev.plumbline.workflow.setup;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Names;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Yaml;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The text of a first config. What was not detected is left as a comment to fill in. */
final class ConfigText {
    /** The agents that are looked for, in this order, each with its settings. */
    static final Map<String, String> RUNNERS = new LinkedHashMap<>();

    static {
        RUNNERS.put("claude", "default: claude");
        RUNNERS.put("codex", "default: codex");
        RUNNERS.put("opencode", "default: acp\n  acp: {argv: [opencode, acp]}");
        RUNNERS.put("gemini", "default: acp\n  acp: {argv: [gemini, --acp, --include-directories, '{packet}']}");
        RUNNERS.put("dsh", "default: acp\n  acp: {argv: [dsh, --profile, acp]}");
    }

    private final StringBuilder text = new StringBuilder();

    private ConfigText() {}

    static String of(Detected detected) {
        var config = new ConfigText();
        config.text.append("""
                # Plumbline's settings for this project.
                version: 1

                # How often a run waits for you: supervised, checkpoint or autonomous.
                autonomy: supervised

                spec:
                """);
        String adapter = Names.of(detected.adapter());
        config.setting("adapter", adapter);
        if (detected.specs() != null && detected.specs().contains("/")) {
            String key = detected.adapter() == Config.Spec.Format.OPENSPEC ? "root" : "config";
            config.setting(adapter, Map.of(key, detected.specs()));
        }
        config.text.append("\nrunner:\n  " + RUNNERS.get(requireNonNullElse(detected.agent(), "claude")) + "\n");
        config.text.append("""
                  # Also claude, codex, acp, or 'command' for a program that gets the prompt on stdin:
                  # command: {argv: [my-agent, --yes]}

                # Commands are run by a shell, in a checkout that has only committed files.
                testing:
                """);
        config.testing(detected.tests());
        if (!detected.copy().isEmpty()) {
            config.text.append("\n# Files that git ignores and each worktree needs.\nworktree:\n");
            config.setting("copy", detected.copy());
        }
        return config.text.append("""

                # For a web app: Plumbline starts it and checks these routes in a browser.
                # app:
                #   start: npm start -- --port {port}
                #   url: http://127.0.0.1:{port}
                #   routes: [/]
                """).toString();
    }

    private void testing(@Nullable TestSetup tests) {
        if (tests == null) {
            text.append("""
                    # setup: make deps          # installs the dependencies
                    # command: make test        # runs all tests and writes JUnit XML
                    # reports: [report.xml]     # where it writes it; globs work
                    """.indent(2));
            return;
        }
        if (tests.setup() != null) {
            setting("setup", tests.setup());
        }
        setting("command", tests.command());
        setting("reports", tests.reports());
    }

    private void setting(String key, Object value) {
        text.append(Yaml.write(Map.of(key, value)).indent(2));
    }
}
