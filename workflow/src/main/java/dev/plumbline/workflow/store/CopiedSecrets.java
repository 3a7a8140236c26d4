package dev.plumbline.workflow.store;

import dev.plumbline.core.Redactor;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.files.Globs;
import dev.plumbline.core.files.TextFiles;
import java.util.regex.Pattern;

/** Finds the secrets that a project's programs might print, and that must not reach the branch or a log. */
final class CopiedSecrets {
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?m)^\\s*(?:export\\s+)?(\\w+)\\s*=\\s*[\"']?([^\"'\\r\\n]*)");

    private CopiedSecrets() {}

    /** Knows the caller's environment and the .env files that are brought along. */
    static Redactor redactor(Project project, Config config) {
        Redactor redactor = Redactor.of(project.caller().environment());
        config.repo()
                .tokenVariables()
                .forEach(name -> project.caller().variable(name).ifPresent(redactor::remember));
        Globs.of(config.worktree().copy()).find(project.root()).stream()
                .filter(file -> String.valueOf(file.getFileName()).contains(".env"))
                .flatMap(file -> ASSIGNMENT.matcher(TextFiles.read(file)).results())
                .filter(assignment -> Redactor.isSecretName(assignment.group(1)))
                .forEach(assignment -> redactor.remember(assignment.group(2).strip()));
        return redactor;
    }
}
