package dev.plumbline.workflow.roles;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.config.Config;
import dev.plumbline.specs.SpecStore;
import dev.plumbline.workflow.definitions.Definitions;
import dev.plumbline.workflow.store.Change;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts a role's instructions together from the pinned definitions. */
public record Prompts(Change change) {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{(proposal|design|tasks|specs|questions)}}");

    public String of(String file) {
        Definitions definitions = change.pinned().definitions();
        String own = PLACEHOLDER
                .matcher(definitions.text(file))
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1).equals("questions")
                                ? definitions.text("roles/questions.md").strip()
                                : instructions(
                                        found.group(1),
                                        definitions,
                                        change.config(),
                                        change.specsIn(change.worktree().folder()))));
        return own + "\n# Every role\n\n" + definitions.text("roles/common.md");
    }

    /** How to write one artifact: its template, and the project's rule for it. */
    public static String instructions(String artifact, Definitions definitions, Config config, SpecStore specs) {
        String template =
                artifact.equals("specs") ? specs.deltaGuide() : definitions.text("templates/" + artifact + ".md");
        List<String> rules = switch (artifact) {
            case "proposal" -> config.rules().proposal();
            case "design" -> config.rules().design();
            case "tasks" -> config.rules().tasks();
            default -> config.rules().specs();
        };
        return template.strip()
                + rules.stream()
                        .map(rule -> "\n  - This project's rule: " + rule.strip())
                        .collect(joining());
    }
}
