package dev.plumbline.workflow.ci;

import dev.plumbline.browser.SavedLogin;
import dev.plumbline.browser.Walkthrough;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.ProjectCoverage;
import dev.plumbline.specs.ProjectCoverage.Standing;
import dev.plumbline.workflow.knowledge.Findings;
import dev.plumbline.workflow.proof.AppSettings;
import dev.plumbline.workflow.proof.RunningApp;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Replays each walkthrough that still proves a scenario, once, against one start of the app. */
final class WalkthroughReplays {
    private final Caller caller;
    private final Config config;
    private final Path root;
    private final boolean strict;
    private final List<String> files;
    private final Map<String, Standing> standings = new HashMap<>();
    private final List<Diagnostic> findings = new ArrayList<>();

    WalkthroughReplays(Caller caller, Config config, ProjectCoverage coverage, boolean strict) {
        this.caller = caller;
        this.config = config;
        this.strict = strict;
        root = coverage.root();
        files = coverage.scenarios().stream()
                .flatMap(scenario -> Stream.ofNullable(scenario.walkthrough()))
                .distinct()
                .toList();
    }

    Findings perform() {
        if (files.isEmpty()) {
            throw CheckPart.nothing("no scenario has one");
        }
        AppSettings settings = AppSettings.of(
                        config,
                        root,
                        path -> Optional.of(root.resolve(path))
                                .filter(Files::exists)
                                .map(TextFiles::read))
                .orElseThrow(() -> CheckPart.nothing("app.start is not set, so only the test reports can prove them"));
        files.forEach(file -> standings.put(file, Standing.MISSING));
        try (RunningApp app = RunningApp.start(caller, settings)) {
            String url = app.urlOf("/");
            Optional<SavedLogin> login = Optional.ofNullable(settings.loginProfile())
                    .flatMap(profile -> SavedLogin.read(caller, config.browser(), profile, url));
            boolean lacksLogin = settings.loginProfile() != null && login.isEmpty();
            files.forEach(file -> standings.put(file, replay(file, login.orElse(SavedLogin.NONE), url, lacksLogin)));
        }
        return new Findings(
                Collections.frequency(standings.values(), Standing.GREEN) + " of " + files.size() + " passed",
                findings);
    }

    /** Empty unless the scenario's proof is a walkthrough, and there is an app to replay it on. */
    Optional<Standing> standingOf(ProjectCoverage.Entry scenario) {
        return Optional.ofNullable(scenario.walkthrough()).map(standings::get);
    }

    private Standing replay(String file, SavedLogin login, String url, boolean lacksLogin) {
        caller.console().progress("Replaying " + file);
        Walkthrough.Replay replay;
        try {
            replay = new Walkthrough(root, file).replay(caller, config.browser(), login, url);
        } catch (PlumbException e) {
            if (e.has(Deadline.CANCELLED)) {
                throw e;
            }
            findings.addAll(e.diagnostics());
            return Standing.MISSING;
        }
        if (replay.end().signInWall().isPresent()) {
            // A wall is expected only where the project names a login that this machine does not have.
            boolean excused = lacksLogin && !strict;
            findings.add(new Diagnostic(
                    excused ? Diagnostic.Severity.WARNING : Diagnostic.Severity.ERROR,
                    "WALKTHROUGH_NOT_CHECKED",
                    "It met a sign-in: " + replay.end().signInWall().orElseThrow() + ".",
                    file,
                    "Make app.loginProfile name a storage state that is valid on this machine."));
            return excused ? Standing.MANUAL : Standing.MISSING;
        }
        List<String> faults = replay.failure() == null ? replay.end().problems() : List.of(replay.failure());
        faults.forEach(fault ->
                findings.add(Diagnostic.error("WALKTHROUGH_FAILED", fault, "Correct the app or the walkthrough.")
                        .at(file)));
        return faults.isEmpty() ? Standing.GREEN : Standing.RED;
    }
}
