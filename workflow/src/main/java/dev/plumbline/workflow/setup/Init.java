package dev.plumbline.workflow.setup;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.plumbline.agents.hosts.HostReport;
import dev.plumbline.agents.hosts.Installer;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.hosts.HostRoles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a first config from what the project's files show. It runs none of the project's code. */
@Verb(
        name = "init",
        summary = "Detect the project's specs, tests and agent, and write .plumb/config.yaml",
        details =
                "Without --host, nothing else is written or installed. The reply lists what is left for you to fill in.")
public record Init(
        @Option("Replace an existing config") boolean force,

        @Option("Also run 'plumb host install' for claude, codex or dsh")
        List<String> host) {
    record WithHosts(@JsonUnwrapped Detected detected, HostReport installed) implements Reply {
        @Override
        public String text() {
            return installed.text() + "\n\n" + detected.text();
        }
    }

    private static final List<Function<Project, Optional<TestSetup>>> DETECTORS = List.of(
            BuildTools::maven,
            BuildTools::gradle,
            BuildTools::cargo,
            BuildTools::go,
            NodeTests::detect,
            PythonTests::detect);

    public Reply run(Caller caller) {
        Git git = Git.ofRepository(caller);
        Path file = git.directory().resolve(ConfigFile.PATH);
        if (Files.exists(file) && !force) {
            throw new PlumbException(Diagnostic.error(
                            "CONFIG_EXISTS",
                            "This project already has a config.",
                            "Edit it, or run 'plumb init --force' to replace it."
                                    + (host.isEmpty()
                                            ? ""
                                            : " For the host alone, run 'plumb host install --target "
                                                    + String.join(",", host) + "'."))
                    .at(ConfigFile.PATH));
        }
        Detected detected = detect(new Project(git), file, host);
        // The hosts come first, so that the same command can be given again if they fail.
        Reply reply = host.isEmpty()
                ? detected
                : new WithHosts(
                        detected, new Installer(git).install(Installer.Order.of(host), HostRoles.in(git.directory())));
        AtomicFiles.write(file, ConfigText.of(detected));
        return reply;
    }

    private static Detected detect(Project project, Path file, List<String> hosts) {
        List<String> notes = new ArrayList<>();
        String openSpec = specRoot(project);
        String specBox = specBoxFile(project);
        if (openSpec != null && specBox != null) {
            notes.add("There are also spec-box specs, by " + specBox + ". To use those, set spec.adapter to spec-box.");
        }
        boolean onSpecBox = openSpec == null && specBox != null;
        TestSetup tests = tests(project, notes);
        String agent = Stream.concat(hosts.stream(), ConfigText.RUNNERS.keySet().stream())
                .filter(program -> ConfigText.RUNNERS.containsKey(program) && project.canRun(program))
                .findFirst()
                .orElse(null);
        if (agent == null) {
            notes.add(
                    "No agent was found. Install one of " + String.join(", ", ConfigText.RUNNERS.keySet())
                            + ", or set runner.default to 'command' and runner.command.argv to an agent that reads a prompt on stdin and answers on stdout.");
        }
        if (!project.hasCommit()) {
            notes.add("The repository has no commit yet, and a change starts from one. Commit your files.");
        }
        return new Detected(
                file.toString(),
                onSpecBox ? Config.Spec.Format.SPEC_BOX : Config.Spec.Format.OPENSPEC,
                onSpecBox ? specBox : openSpec,
                tests,
                project.ignoredEnvFiles(),
                agent,
                notes);
    }

    private static @Nullable String specRoot(Project project) {
        // Shallowest first, and no deeper than docs/openspec: a deeper one is likely a fixture or an example.
        return project.matching("(?:[^/]+/)?openspec/(?:specs/.*|changes/.*|config\\.ya?ml|project\\.md)").stream()
                .map(path -> path.substring(0, ("/" + path).indexOf("/openspec/")) + "openspec")
                .min(Comparator.comparingInt(String::length))
                .orElse(null);
    }

    /** The shallowest .tms.json, at most one folder down, else a meta file at the top. */
    private static @Nullable String specBoxFile(Project project) {
        return project.matching("(?:[^/]+/)?\\.tms\\.json").stream()
                .min(Comparator.comparingInt(String::length))
                .orElse(project.has(".spec-box-meta.yml") ? ".spec-box-meta.yml" : null);
    }

    private static @Nullable TestSetup tests(Project project, List<String> notes) {
        List<TestSetup> found = DETECTORS.stream()
                .flatMap(detector -> detector.apply(project).stream())
                .toList();
        if (found.isEmpty()) {
            notes.add("No test runner was recognised in the top folder. Set testing.command to a command that runs all"
                    + " tests and writes JUnit XML, testing.reports to that file, and testing.setup to what installs"
                    + " the dependencies.");
            return null;
        }
        TestSetup chosen = found.getFirst();
        notes.addAll(chosen.notes());
        if (!chosen.program().contains("/") && !project.canRun(chosen.program())) {
            notes.add("The tests need '" + chosen.program() + "', which is not on PATH. Install it.");
        }
        found.stream()
                .skip(1)
                .forEach(other -> notes.add("There are also " + other.runner() + " tests. To run them too, add '"
                        + other.command() + "' to testing.command"
                        + (other.setup() == null ? "" : ", '" + other.setup() + "' to testing.setup") + " and "
                        + String.join(", ", other.reports()) + " to testing.reports."));
        return chosen;
    }
}
