package dev.plumbline.agents.hosts;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plumbline.agents.AgentTask;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Git;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns a host's row, the roles and the skills into the pieces of its installation. */
record Blueprint(Host host, Git git, Map<String, AgentTask.Access> roles, List<Skill> skills, Manifest.Choice choice) {
    private static final String INSTRUCTIONS = "AGENTS.md";
    private static final Pattern NAME = Pattern.compile("\\{\\{(\\w+)}}");
    private static final Pattern IMPORT = Pattern.compile("(?<!\\S)@(\\.\\.?/)?AGENTS\\.md\\b");

    List<Piece> pieces() {
        return Stream.of(
                        skillFiles(),
                        agents(),
                        instructions(),
                        host.files().stream().flatMap(part -> piecesOf(part, Map.of(), false)),
                        options())
                .flatMap(Function.identity())
                .toList();
    }

    private Stream<Piece> skillFiles() {
        return skills.stream().filter(skill -> skill.isFor(host)).flatMap(skill -> {
            Path folder = git.directory().resolve(host.skills()).resolve(skill.name());
            return Stream.concat(
                    Piece.of(folder.resolve(Skill.FILE), Format.FILE, skill.text(), false),
                    skill.files().entrySet().stream()
                            .map(file -> Piece.copy(folder.resolve(file.getKey()), file.getValue())));
        });
    }

    private Stream<Piece> agents() {
        return roles.entrySet().stream().flatMap(role -> {
            List<String> own = skills.stream()
                    .filter(skill -> skill.isFor(host) && skill.roles().contains(role.getKey()))
                    .map(Skill::name)
                    .toList();
            Map<String, String> values = new HashMap<>(Map.of(
                    "role", role.getKey(),
                    "tools", host.agents().toolsFor(role.getValue()),
                    "skills", String.join(", ", own),
                    "skillFiles",
                            own.stream()
                                    .map(name -> "\nAlso read " + host.skills() + "/" + name + "/" + Skill.FILE + ".")
                                    .collect(joining()),
                    "access",
                            Host.resource("access-" + Names.of(role.getValue()) + ".md")
                                    .strip()));
            values.put("brief", fill(Host.resource("agent.md"), values).strip());
            return piecesOf(
                    new Host.Part(
                            host.agents().path(), Format.FILE, host.agents().text()),
                    values,
                    false);
        });
    }

    /** The same for every host, since they share the file. */
    private Stream<Piece> instructions() {
        String listed = skills.stream()
                .filter(skill -> skill.hosts().isEmpty())
                .map(skill -> "- `" + skill.name() + "`: " + skill.description())
                .collect(joining("\n"));
        String text = "\n" + fill(Host.resource("instructions.md"), Map.of("skills", listed)) + "\n";
        Stream<Host.Instructions> instead = host.readsInstead().stream()
                .filter(file -> Files.exists(git.directory().resolve(file.path())))
                .limit(1)
                .filter(file -> !IMPORT.matcher(TextFiles.read(git.directory().resolve(file.path())))
                        .find());
        return Stream.concat(Stream.of(new Host.Instructions(INSTRUCTIONS, false)), instead)
                .flatMap(
                        file -> Piece.of(git.directory().resolve(file.path()), Format.MARKDOWN, text, file.personal()));
    }

    /** Only these may name this machine's folders, so git is told to leave out those that lie in the project. */
    private Stream<Piece> options() {
        if (choice.options().isEmpty()) {
            return Stream.empty();
        }
        Map<String, String> values = Map.of(
                "home", host.home().of(git.caller()).toString(),
                "profile", requireNonNullElse(choice.profile(), ""),
                "worktrees", quoted(git.caller().home("worktrees")),
                "logs", quoted(git.caller().home("logs")));
        List<Host.Part> parts = choice.options().stream()
                .flatMap(name -> Stream.ofNullable(host.options().get(name)))
                .flatMap(option -> option.files().stream())
                .toList();
        List<String> inProject = parts.stream()
                .map(Host.Part::path)
                .filter(path -> !path.startsWith("{{"))
                .toList();
        inProject.forEach(this::requireUntracked);
        Stream<Piece> ignored = inProject.isEmpty()
                ? Stream.empty()
                : Stream.of(new Piece(
                        Git.locate(git.caller(), "--git-common-dir").getFirst().resolve("info/exclude"),
                        Format.LINES,
                        List.of(host.id()),
                        inProject.stream().map(path -> "/" + path + "\n").collect(joining()),
                        true,
                        false));
        return Stream.concat(parts.stream().flatMap(part -> piecesOf(part, values, true)), ignored);
    }

    private void requireUntracked(String path) {
        if (!git.fields("ls-files", "-z", "--", path).isEmpty()) {
            throw new PlumbException(Diagnostic.error(
                            "HOST_FILE_TRACKED",
                            "This file is in git, so your permissions and paths would reach your teammates.",
                            "Run 'git rm --cached " + path + "', or leave the option out with --without.")
                    .at(path));
        }
    }

    private Stream<Piece> piecesOf(Host.Part part, Map<String, String> values, boolean personal) {
        return Piece.of(
                git.directory().resolve(fill(part.path(), values)), part.format(), fill(part.text(), values), personal);
    }

    /** For use between the double quotes of JSON or TOML. */
    private static String quoted(Path folder) {
        String json = Json.compact(folder.normalize().toString());
        return json.substring(1, json.length() - 1);
    }

    private static String fill(String template, Map<String, String> values) {
        return NAME.matcher(template)
                .replaceAll(name -> Matcher.quoteReplacement(requireNonNull(values.get(name.group(1)), name.group())));
    }
}
