package dev.plumbline.agents.hosts;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Names;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Plumbline's own skills, and what a project adds or puts in their place under {@code .plumb/skills/}. */
public final class Skills {
    private static final String FOLDER = ".plumb/skills";
    private static final List<String> BUILT_IN = List.of("plumb-run", "plumb-approve", "plumb-plan", "plumb-browser");
    private static final int MAX_FILES = 200;
    private static final int MAX_BYTES = 1 << 20;

    private Skills() {}

    public static List<Skill> builtIn() {
        return BUILT_IN.stream()
                .map(name -> Skill.parse(name, Host.resource("skills/" + name + ".md"), "built in", Map.of()))
                .toList();
    }

    /** A skill of the project's may name only these {@code roles}. */
    public static List<Skill> in(Path project, Collection<String> roles) {
        Map<String, Skill> skills = new LinkedHashMap<>();
        builtIn().forEach(skill -> skills.put(skill.name(), skill));
        Set<String> own = new HashSet<>();
        for (Path place : Folders.list(project.resolve(FOLDER))) {
            read(project, place).ifPresent(skill -> {
                if (!own.add(skill.name())) {
                    throw Skill.invalid(
                            skill.origin(), "There are two skills named '" + skill.name() + "'.", "Keep one.");
                }
                requireKnown(skill, "host", skill.hosts(), Host.ids());
                requireKnown(skill, "role", skill.roles(), roles);
                skills.put(skill.name(), skill);
            });
        }
        return List.copyOf(skills.values());
    }

    private static Optional<Skill> read(Path project, Path place) {
        String name = String.valueOf(place.getFileName());
        if (name.startsWith(".") || name.equalsIgnoreCase("README.md")) {
            return Optional.empty();
        }
        if (!Files.isDirectory(place)) {
            return name.matches("(?i).*\\.md")
                    ? Optional.of(Skill.parse(
                            name.replaceFirst("(?i)\\.md$", ""),
                            TextFiles.read(place),
                            Folders.relative(project, place),
                            Map.of()))
                    : Optional.empty();
        }
        String origin = Folders.relative(project, place);
        Map<String, Path> files = filesIn(place, origin);
        String main = files.keySet().stream()
                .filter(Skill.FILE::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> Skill.invalid(
                        origin, "The folder has no " + Skill.FILE + ".", "Add one, or remove the folder."));
        return Optional.of(
                Skill.parse(name, TextFiles.read(requireNonNull(files.remove(main))), origin + "/" + main, files));
    }

    private static Map<String, Path> filesIn(Path folder, String origin) {
        try (Stream<Path> walk = Files.walk(folder.toRealPath())) {
            Path top = folder.toRealPath();
            Map<String, Path> files = new TreeMap<>();
            walk.filter(file -> !Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS))
                    .forEach(file -> {
                        String name = Folders.relative(top, file);
                        if (("/" + name).contains("/.")) {
                            return;
                        }
                        // A link could bring a private file into what is committed.
                        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                                || file.toFile().length() > MAX_BYTES
                                || files.size() == MAX_FILES) {
                            throw Skill.invalid(
                                    origin + "/" + name,
                                    "A skill has at most " + MAX_FILES + " files of " + (MAX_BYTES >> 20)
                                            + " MB each, and no links.",
                                    "Keep this one elsewhere, and name its path in the skill.");
                        }
                        files.put(name, file);
                    });
            return files;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot list " + folder, e);
        }
    }

    private static void requireKnown(Skill skill, String kind, List<String> named, Collection<String> known) {
        for (String name : named) {
            if (!known.contains(name)) {
                throw Skill.invalid(
                        skill.origin(), "There is no " + kind + " '" + name + "'.", Names.suggest(name, known));
            }
        }
    }
}
