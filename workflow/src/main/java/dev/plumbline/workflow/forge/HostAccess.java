package dev.plumbline.workflow.forge;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.process.Git;
import tools.jackson.databind.JsonNode;

/** Tries the configured host without changing anything there. */
public final class HostAccess {
    private HostAccess() {}

    /** The repository and the token's variable, in a few words. Throws what delivery would fail on. */
    public static String describe(Config.Repo config, Git git) {
        return RestForge.of(config, git)
                .map(forge -> {
                    JsonNode repository = forge.repository();
                    String variable = forge.site().tokenVariable(git.caller()).orElseThrow();
                    // GitHub gives an app's token, as in a workflow, no permission at all here, not even to read.
                    boolean onlyReads = repository.at("/permissions/pull").asBoolean(false)
                            && !repository.at("/permissions/push").asBoolean(true);
                    if (onlyReads || repository.path("archived").asBoolean(false)) {
                        throw new PlumbException(
                                ApiClient.FORBIDDEN,
                                "The token in " + variable + " may only read "
                                        + forge.site().page() + ".",
                                onlyReads ? "Give its user write access." : "Unarchive the repository.");
                    }
                    return forge.site().page() + ", with " + variable;
                })
                .orElse("none; changes end as local branches");
    }
}
