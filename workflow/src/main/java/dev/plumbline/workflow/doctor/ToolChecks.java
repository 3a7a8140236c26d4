package dev.plumbline.workflow.doctor;

import dev.plumbline.agents.Runner;
import dev.plumbline.browser.BrowserInstall;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.specs.SpecCommands;
import dev.plumbline.workflow.knowledge.Findings;

/** The areas that other modules judge: specs, the agent and the browser. */
final class ToolChecks {
    private ToolChecks() {}

    static Findings specs(Subject subject) {
        var _ = subject.validConfig();
        try {
            SpecCommands.Validated all = SpecCommands.validateAll(subject.caller());
            return new Findings(
                    Names.count(all.specs(), "spec") + ", " + Names.count(all.changes(), "active change"),
                    all.diagnostics());
        } catch (PlumbException e) {
            throw e.has("SPECS_MISSING") ? new Check.Skipped("there are none") : e;
        }
    }

    static Findings runner(Subject subject) {
        Config.Runner config = subject.validConfig().runner();
        try {
            return Findings.healthy(
                    Runner.of(config.kind(), config, subject.caller()).describe());
        } catch (PlumbException e) {
            return new Findings(
                    Names.of(config.kind()) + " cannot be used",
                    e.diagnostics().stream().map(subject::weigh).toList());
        }
    }

    static Findings browser(Subject subject) {
        Config config = subject.config();
        try {
            return Findings.healthy(
                    BrowserInstall.locate(subject.caller(), config.browser()).toString());
        } catch (PlumbException e) {
            return config.app().start() != null
                    ? new Findings("none, and this project's app is checked in one", e.diagnostics())
                    : new Findings(
                            "none; no change here needs one",
                            e.diagnostics().stream().map(Subject::asWarning).toList());
        }
    }
}
