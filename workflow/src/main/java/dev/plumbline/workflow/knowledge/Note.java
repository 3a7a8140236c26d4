package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.FrontMatter;
import dev.plumbline.core.data.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;

/**
 * A doc, decision or wiki page, with what is wrong in the file itself. One that has an error is kept from agents.
 *
 * @param path from the top of the checkout
 * @param header its front matter; null if that cannot be read
 * @param bodyLine the line of the file at which the body starts
 */
record Note<H extends Record>(String path, @Nullable H header, String body, int bodyLine, List<Diagnostic> faults) {
    static final String PLACEHOLDER = "TODO(plumb)";
    private static final int LONGEST_LINE = 500;

    /** {@code kind} starts the codes of its faults: DOC, ADR or WIKI. */
    static <H extends Record> Note<H> parse(String path, String saved, Class<H> type, String kind) {
        String text = saved.replace("\r\n", "\n").replace('\r', '\n');
        FrontMatter split = FrontMatter.of(text);
        int bodyLine = lineAt(text, text.length() - split.body().length());
        String invalid = kind + "_FRONTMATTER_INVALID";
        List<Diagnostic> faults = new ArrayList<>();
        H header = null;
        if (split.yaml().isEmpty()) {
            faults.add(Diagnostic.error(
                            invalid,
                            "The file does not start with front matter.",
                            "Put its keys at the very top, above any title, between two '---' lines.")
                    .at(path, 1));
        } else {
            try {
                // Text pasted from a page has no-break spaces, which look right and are no spaces to YAML.
                var yaml = new Yaml(split.yaml().replace('\u00A0', ' '), path, invalid);
                Optional<Node> root = yaml.root();
                header = yaml.partIgnoringUnknownKeys(root.orElse(null), type);
                root.ifPresent(keys -> faults.addAll(misspeltKeys(yaml, keys, type)));
            } catch (PlumbException e) {
                faults.addAll(e.diagnostics());
            }
        }
        // In backticks it is only mentioned.
        int placeholder = text.replace("`" + PLACEHOLDER, "`" + " ".repeat(PLACEHOLDER.length()))
                .indexOf(PLACEHOLDER + ":");
        if (placeholder >= 0) {
            faults.add(Diagnostic.error(
                            kind + "_PLACEHOLDER",
                            "The template is not filled in, so no agent is given it.",
                            "Replace or remove each " + PLACEHOLDER + " line, or delete the file.")
                    .at(path, lineAt(text, placeholder)));
        }
        return new Note<>(path, header, split.body(), bodyLine, List.copyOf(faults));
    }

    static <H extends Record> Note<H> unreadable(String path, List<Diagnostic> faults) {
        return new Note<>(path, null, "", 1, faults);
    }

    /** With the faults that {@code rules} find in its front matter, if that could be read. */
    Note<H> checked(Function<H, Stream<Diagnostic>> rules) {
        if (header == null) {
            return this;
        }
        Stream<Diagnostic> more = rules.apply(header).map(fault -> fault.at(path));
        return new Note<>(
                path,
                header,
                body,
                bodyLine,
                Stream.concat(faults.stream(), more).toList());
    }

    /** Its front matter, if agents may be given this note. */
    Optional<H> sound() {
        return Optional.ofNullable(header).filter(_ -> !Findings.hasError(faults));
    }

    String fileName() {
        return fileName(path);
    }

    static String fileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Values as a packet or a listing shows them: on one line of bounded length. */
    static String line(List<String> values) {
        String line = Console.printable(String.join("; ", values).replaceAll("\\s+", " "))
                .strip();
        return line.codePointCount(0, line.length()) <= LONGEST_LINE
                ? line
                : line.substring(0, line.offsetByCodePoints(0, LONGEST_LINE)) + "…";
    }

    static String line(String value) {
        return line(List.of(value));
    }

    /** Other tools' keys are welcome, but one of ours in another spelling would be lost without a word. */
    private static List<Diagnostic> misspeltKeys(Yaml yaml, Node root, Class<?> type) {
        List<Diagnostic> faults = new ArrayList<>();
        if (root instanceof MappingNode mapping) {
            for (NodeTuple entry : mapping.getValue()) {
                String typed = ((ScalarNode) entry.getKeyNode()).getValue();
                KEYS.get(type).stream()
                        .filter(key -> !key.equals(typed) && looseKey(key).equals(looseKey(typed)))
                        .map(key -> yaml.error(
                                entry.getKeyNode(), "The key '" + typed + "' is not read.", "Write '" + key + "'."))
                        .forEach(faults::add);
            }
        }
        return faults;
    }

    private static final ClassValue<List<String>> KEYS = new ClassValue<>() {
        @Override
        protected List<String> computeValue(Class<?> type) {
            return Stream.of(type.getRecordComponents())
                    .map(component ->
                            component.getName().replaceAll("(?=[A-Z])", "_").toLowerCase(Locale.ROOT))
                    .toList();
        }
    };

    private static String looseKey(String key) {
        String letters =
                key.toLowerCase(Locale.ROOT).replace("_", "").replace("-", "").replace(" ", "");
        return letters.endsWith("s") ? letters.substring(0, letters.length() - 1) : letters;
    }

    private static int lineAt(String text, int position) {
        return 1
                + (int) text.chars()
                        .limit(position)
                        .filter(each -> each == '\n')
                        .count();
    }
}
