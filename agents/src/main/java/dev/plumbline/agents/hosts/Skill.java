package dev.plumbline.agents.hosts;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.FrontMatter;
import dev.plumbline.core.data.Yaml;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Instructions that a host loads when they are needed.
 *
 * @param roles those whose agents are given it
 * @param hosts those that it is installed for; empty for all
 * @param text the whole SKILL.md
 * @param files its supporting files, by their paths below its folder
 */
public record Skill(
        String name,
        String description,
        List<String> roles,
        List<String> hosts,
        String origin,
        String text,
        Map<String, Path> files) {
    static final String FILE = "SKILL.md";
    static final String INVALID = "SKILL_INVALID";

    private record Audience(List<String> roles, List<String> hosts) {}

    private record Header(String name, String description, List<String> roles, List<String> hosts, Audience metadata) {}

    /** {@code name} is what its place calls it. */
    static Skill parse(String name, String text, String origin, Map<String, Path> files) {
        String yaml = FrontMatter.of(text).yaml();
        if (yaml.isBlank()) {
            throw invalid(
                    origin,
                    "The skill has no front matter.",
                    "Start it with '---', 'name: " + name + "', 'description: ...' and '---'.");
        }
        Header header = new Yaml(yaml, origin, INVALID).ignoringUnknownKeys(Header.class);
        if (!header.name().equals(name) || !name.matches("(?=.{1,64}$)[a-z0-9]+(-[a-z0-9]+)*")) {
            throw invalid(
                    origin,
                    "The skill is named '" + header.name() + "', and saved as '" + name + "'.",
                    "Use one name for both, of up to 64 lowercase letters, digits and hyphens.");
        }
        return new Skill(
                name,
                header.description().strip().replaceAll("\\s+", " "),
                words(header.roles(), header.metadata().roles()),
                words(header.hosts(), header.metadata().hosts()),
                origin,
                text.strip().replace("\r\n", "\n") + "\n",
                files);
    }

    boolean isFor(Host host) {
        return hosts.isEmpty() || hosts.contains(host.id());
    }

    static PlumbException invalid(String origin, String message, String fix) {
        return new PlumbException(Diagnostic.error(INVALID, message, fix).at(origin));
    }

    /** The skill format has only strings under {@code metadata}, so a list may be one. */
    private static List<String> words(List<String> some, List<String> more) {
        return Stream.concat(some.stream(), more.stream())
                .flatMap(words -> Stream.of(words.toLowerCase(Locale.ROOT).split("[,\\s]+")))
                .filter(word -> !word.isEmpty())
                .distinct()
                .toList();
    }
}
