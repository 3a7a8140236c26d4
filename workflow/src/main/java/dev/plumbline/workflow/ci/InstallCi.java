package dev.plumbline.workflow.ci;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.setup.Toolchain;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "ci install",
        summary = "Write the files that run changes and checks in CI",
        details = "They fit the project's tools and agent as they are now, and build Plumbline from one commit.")
public record InstallCi(
        @Option("github for two workflows, docker for a Dockerfile")
        List<Engine> target,

        @Option("Plumbline's git URL, instead of the origin of the checkout that plumb runs from") @Nullable
        String source,

        @Option("Plumbline's commit, instead of the one that runs now") @Nullable
        String commit,

        @Option("Replace files that differ") boolean force) {

    public enum Engine {
        GITHUB,
        DOCKER
    }

    record Installed(
            List<String> written, List<String> unchanged, PinnedSource source, List<String> tools, List<String> notes)
            implements Reply {
        @Override
        public String text() {
            var text = new StringJoiner("\n");
            written.forEach(file -> text.add("Wrote " + file));
            unchanged.forEach(file -> text.add(file + " is up to date"));
            text.add("  plumb  " + source.url() + " at " + source.commit());
            text.add("  tools  " + (tools.isEmpty() ? "none detected" : String.join(", ", tools)));
            notes.forEach(note -> text.add("- " + note));
            return Console.printable(text.toString());
        }
    }

    public InstallCi {
        if (target.isEmpty()) {
            throw new IllegalArgumentException("Give --target github, --target docker, or both.");
        }
    }

    public Reply run(Caller caller) {
        Git git = Git.ofRepository(caller);
        Config config = ConfigFile.load(git.directory());
        List<String> notes = new ArrayList<>();
        PinnedSource pinned = PinnedSource.of(source, commit, caller, notes);
        Toolchain toolchain = Toolchain.of(git);
        CiAgent agent = CiAgent.of(config.runner());

        Map<String, String> files = new TreeMap<>();
        if (target.contains(Engine.GITHUB)) {
            files.putAll(new GitHubWorkflows(pinned, toolchain, agent, config.repo()).files());
            notes.addAll(forGitHub(config, agent));
        }
        if (target.contains(Engine.DOCKER)) {
            files.putAll(new ContainerFile(pinned, toolchain, agent).files());
            notes.add("Build the image with 'docker build -t plumb - < Dockerfile.plumb'.");
        }
        if (agent.npmPackage() == null) {
            notes.add("Plumbline cannot install '" + agent.program()
                    + "'. A comment in the file shows where to do that.");
        }
        if (!Files.exists(git.directory().resolve(ConfigFile.PATH))) {
            notes.add("There is no config yet. Run 'plumb init', and commit " + ConfigFile.PATH + ".");
        }

        List<String> unchanged = files.keySet().stream()
                .filter(path -> holds(git.directory().resolve(path), requireNonNull(files.get(path))))
                .toList();
        unchanged.forEach(files::remove);
        List<Diagnostic> inTheWay = files.keySet().stream()
                .filter(path -> !force && Files.exists(git.directory().resolve(path), LinkOption.NOFOLLOW_LINKS))
                .map(path -> Diagnostic.error(
                                "CI_FILE_EXISTS",
                                "It differs from what would be written, so nothing was written.",
                                "Commit it, run the command again with --force, and bring your edits back from 'git diff'.")
                        .at(path))
                .toList();
        if (!inTheWay.isEmpty()) {
            throw new PlumbException(inTheWay);
        }
        files.forEach((path, text) -> AtomicFiles.write(git.directory().resolve(path), text));
        List<String> tools =
                toolchain.needs().stream().map(Toolchain.Need::text).toList();
        return new Installed(List.copyOf(files.keySet()), unchanged, pinned, tools, notes);
    }

    private static List<String> forGitHub(Config config, CiAgent agent) {
        List<String> notes = new ArrayList<>();
        if (config.repo().adapter() != Config.Repo.Host.GITHUB
                || !config.gates().usesComments()) {
            notes.add("Set repo.adapter to github, and add pr-comments to gates.channels. The workflow needs both.");
        }
        notes.add("Add the agent's key as the repository secret " + String.join(" or ", agent.secrets()) + ".");
        notes.add("In the repository's settings, turn on 'Allow GitHub Actions to create and approve pull requests'.");
        return notes;
    }

    /** Git may have given it other line ends. */
    private static boolean holds(Path file, String text) {
        try {
            return TextFiles.read(file).replace("\r\n", "\n").equals(text);
        } catch (PlumbException missingOrNoText) {
            return false;
        }
    }
}
