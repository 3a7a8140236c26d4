package dev.plumbline.workflow.doctor;

import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.forge.HostAccess;
import dev.plumbline.workflow.knowledge.Findings;

/** Whether the repository's host knows the repository and the token. */
final class RepositoryHostCheck {
    private RepositoryHostCheck() {}

    static Findings of(Subject subject) {
        Config.Repo config = subject.validConfig().repo();
        try {
            return Findings.healthy(HostAccess.describe(config, new Git(subject.caller())));
        } catch (PlumbException e) {
            // A team that runs its changes in CI needs no token on a laptop.
            if (!e.has("FORGE_TOKEN_MISSING")) {
                throw e;
            }
            return new Findings(
                    Names.of(config.adapter()) + ", no token",
                    e.diagnostics().stream().map(Subject::asWarning).toList());
        }
    }
}
