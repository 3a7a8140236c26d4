package dev.plumbline.agents;

import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.process.Git;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * Makes {@code git push} fail in a role's worktree, however the command is spelled. Other repositories, such as those
 * that the project's tests make, are not affected.
 */
final class PushGuard {
    /** What {@code git -c} sets. Codex can be told to hide GIT_CONFIG_KEY_0 from commands, which breaks git. */
    private static final String VARIABLE = "GIT_CONFIG_PARAMETERS";

    private PushGuard() {}

    static Map<String, String> variables(AgentTask task) {
        Optional<String> repository = new Git(task.caller()).ask("rev-parse", "--absolute-git-dir");
        if (repository.isEmpty()) {
            return Map.of();
        }
        Path rules = task.packetFolder().resolve("no-push.gitconfig");
        AtomicFiles.write(rules, "[url \"roles-do-not-push://\"]\n\tpushInsteadOf = \"\"\n");
        String key = "includeIf.gitdir:" + repository.get().replaceAll("[*?\\[\\\\]", "\\\\$0") + ".path";
        String inherited =
                task.caller().variable(VARIABLE).map(value -> value + " ").orElse("");
        return Map.of(VARIABLE, inherited + quoted(key) + "=" + quoted(rules.toString()));
    }

    /** As a POSIX shell reads it. */
    static String quoted(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }
}
