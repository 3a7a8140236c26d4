package dev.plumbline.workflow.doctor;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.process.Git;
import dev.plumbline.core.process.Program;
import dev.plumbline.workflow.knowledge.Findings;
import dev.plumbline.workflow.knowledge.Library;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The folder that the doctor examines. It may have no config, a broken one, or no repository. */
final class Subject {
    private final Caller caller;
    private final boolean hasConfigFile;
    private final boolean hasCommit;
    private final List<Diagnostic> configFaults = new ArrayList<>();
    private final Config config;

    Subject(Caller asker) {
        caller = asker.in(Library.rootOf(asker.directory()));
        hasConfigFile = Files.exists(root().resolve(ConfigFile.PATH));
        hasCommit = Program.find(caller, "git").isPresent()
                && new Git(caller).ask("rev-parse", "--verify", "-q", "HEAD").isPresent();
        config = load();
    }

    private Config load() {
        try {
            return ConfigFile.load(root());
        } catch (PlumbException e) {
            configFaults.addAll(e.diagnostics());
            return ConfigFile.parse("");
        }
    }

    /** In the project's top folder. */
    Caller caller() {
        return caller;
    }

    Path root() {
        return caller.directory();
    }

    /** Whether the user has set Plumbline up here, so that what a run would fail on is an error. */
    boolean isProject() {
        return hasConfigFile;
    }

    /** The defaults if there is none, or if it cannot be read. */
    Config config() {
        return config;
    }

    /** Skips the check where defaults would only stand in for a broken config. */
    Config validConfig() {
        if (!configFaults.isEmpty()) {
            throw new Check.Skipped("the config is not valid");
        }
        return config;
    }

    /** Empty unless this is a repository with a commit. */
    Optional<Git> git() {
        return hasCommit ? Optional.of(new Git(caller)) : Optional.empty();
    }

    /** What a run would fail on is only a warning where no run is set up. */
    Diagnostic weigh(Diagnostic error) {
        return isProject() ? error : asWarning(error);
    }

    static Diagnostic asWarning(Diagnostic error) {
        return new Diagnostic(Diagnostic.Severity.WARNING, error.code(), error.message(), error.target(), error.fix());
    }

    Findings checkConfig() {
        if (!hasConfigFile) {
            return new Findings(
                    "none",
                    List.of(Diagnostic.warning(
                                    "CONFIG_MISSING",
                                    "There is no config, which changes need. The spec and browser commands work without.",
                                    "Run 'plumb init' in your project.")
                            .at(root().resolve(ConfigFile.PATH).toString())));
        }
        return new Findings(
                configFaults.isEmpty()
                        ? ConfigFile.PATH + ", " + Names.of(config.autonomy())
                        : "not valid; the other checks assume the defaults",
                configFaults);
    }
}
