package dev.plumbline.specs.plan;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The names that a task brings into being and the names that it uses.
 *
 * <p>A module may be called {@code add} or {@code sum}, words that any task may hold by chance. Such a name counts
 * only where text speaks of code: in an import, in backticks, under Consumes, or in a task that gives no code and so
 * has no imports to show. A name that no one would write by chance, such as {@code event_log}, counts anywhere.
 */
final class Vocabulary {
    private static final Pattern WORD = Pattern.compile("[A-Za-z_]\\w*+");
    private static final Pattern HYPHENATED = Pattern.compile("[A-Za-z_][\\w-]*+");
    private static final Pattern PATH = Pattern.compile("[\\p{L}\\w./@\\[\\]-]++");
    private static final Pattern SPAN = Pattern.compile("`([^`\\n]++)`");
    private static final Pattern CALL = Pattern.compile("(?<!\\w)([A-Za-z_]\\w*+)\\(");
    private static final Pattern DISTINCTIVE = Pattern.compile("[A-Za-z\\d][_-][A-Za-z\\d]|[a-z][A-Z]");
    private static final Pattern IMPORT = Pattern.compile(
            "^\\h*+(?:import|from|use|using|mod|source|#include|require\\w*+)\\b|\\bfrom ['\"]|\\b(?:require|import)\\(|^\\h*+\"[\\w./-]++\"$");
    private static final Pattern DEFINITION = Pattern.compile(
            "\\b(?:class|interface|struct|enum|record|type|trait|func|function|def|fn|fun|const|val|var)\\h++([A-Za-z_]\\w*+)");
    private static final Pattern NOT_SOURCE = Pattern.compile("(?i)\\.(?:md|txt|json|ya?ml|toml|xml|lock|html)$");
    private static final Set<String> NAMED_BY_FOLDER = Set.of("index", "__init__", "mod", "main", "SKILL", "README");
    private static final Set<String> PLAN_WORDS = Set.of(
            "a", "add", "app", "code", "commit", "create", "file", "files", "lib", "run", "src", "step", "task", "test",
            "tests", "the", "write");
    private static final Set<String> KEYWORDS = Set.of(
            "async",
            "class",
            "const",
            "def",
            "default",
            "enum",
            "export",
            "fn",
            "func",
            "function",
            "interface",
            "let",
            "pub",
            "public",
            "static",
            "struct",
            "type");

    private final Set<String> paths;
    private final Set<String> pathEndings;
    private final Set<String> modules;
    private final Set<String> symbols = new HashSet<>();
    private final Set<String> defined;

    private final Set<String> words = new HashSet<>();
    private final Set<String> codeWords = new HashSet<>();
    private final Set<String> mentionedPaths = new HashSet<>();
    private final Set<String> mentionedPathParts = new HashSet<>();

    Vocabulary(Passage task, List<String> files, Interfaces interfaces, boolean suppliesCode) {
        paths = files.stream().map(file -> file.replaceFirst("/$", "")).collect(toSet());
        pathEndings = paths.stream()
                .flatMap(path -> Segments.suffixes(path).stream())
                .filter(path -> path.contains("."))
                .collect(toSet());
        modules = files.stream().flatMap(Vocabulary::module).collect(toSet());
        String text = task.text();
        String prose = task.rows().stream().map(Row::text).collect(joining("\n"));
        defined = task.code().flatMap(code -> all(DEFINITION, code)).collect(toSet());

        produced(interfaces.produces()).forEach(symbols::add);
        Stream.concat(modules.stream(), all(SPAN, task.first().content()).filter(WORD.asMatchPredicate()))
                .filter(Vocabulary::isDistinctive)
                .forEach(symbols::add);

        Stream.concat(all(WORD, text), all(HYPHENATED, text)).forEach(words::add);
        Stream.of(
                        text.lines().filter(line -> IMPORT.matcher(line).find()),
                        all(SPAN, prose)
                                .filter(span -> span.contains("(") || !(span.contains(" ") || span.contains("/"))),
                        Stream.of(interfaces.consumes()))
                .flatMap(lines -> lines)
                .flatMap(line -> all(WORD, line))
                .forEach(codeWords::add);
        if (!suppliesCode) {
            all(PATH, prose)
                    .filter(word -> !word.contains("/"))
                    .flatMap(word -> all(WORD, word))
                    .filter(word -> !PLAN_WORDS.contains(word))
                    .forEach(codeWords::add);
        }
        codeWords.removeAll(modules);
        all(PATH, text)
                .filter(word -> word.length() <= PathText.LONGEST)
                .distinct()
                .forEach(this::mention);
    }

    /** Whether this task's text names a file, a module or a product of the other. */
    boolean names(Vocabulary other) {
        return other.symbols.stream().anyMatch(symbol -> words.contains(symbol) && !modules.contains(symbol))
                || other.modules.stream().anyMatch(codeWords::contains)
                || other.defined.stream()
                        .anyMatch(name -> isDistinctive(name) && words.contains(name) && !defined.contains(name))
                || other.paths.stream().anyMatch(mentionedPathParts::contains)
                || other.pathEndings.stream().anyMatch(mentionedPaths::contains);
    }

    private void mention(String word) {
        String path = word.replaceAll("^(?:\\.{0,2}/)++|(?<![./])[./]++$", "");
        if ((word.contains("/") || path.contains(".")) && !pathEndings.contains(path)) {
            mentionedPaths.add(path);
            mentionedPathParts.addAll(Segments.prefixes(path));
            mentionedPathParts.addAll(Segments.suffixes(path));
        }
    }

    private static Stream<String> module(String file) {
        List<String> segments = List.of(file.split("/", -1));
        String stem = segments.getLast().replaceFirst("\\..*", "");
        // Go imports a folder.
        boolean byFolder =
                segments.size() > 1 && (stem.isEmpty() || NAMED_BY_FOLDER.contains(stem) || file.endsWith(".go"));
        Stream<String> folder = byFolder
                ? Stream.of(segments.get(segments.size() - 2)).filter(name -> !PLAN_WORDS.contains(name))
                : Stream.empty();
        return Stream.concat(folder, Stream.of(stem).filter(name -> !NAMED_BY_FOLDER.contains(name)))
                .filter(name -> !name.isEmpty())
                .filter(name -> !NOT_SOURCE.matcher(file).find()
                        || DISTINCTIVE.matcher(name).find());
    }

    /** Of {@code mean(values: list) -> float} only {@code mean}: other tasks have lists and floats too. */
    private static Stream<String> produced(String produces) {
        Stream<String> quoted = all(SPAN, produces)
                .filter(span -> !span.contains("/"))
                .map(span -> span.split("[(={<]|:(?!:)|->", 2)[0].replaceFirst("\\.[a-z]{1,4}$", ""))
                .flatMap(name -> all(HYPHENATED, name))
                .filter(name -> !KEYWORDS.contains(name));
        String bare = SPAN.matcher(produces).replaceAll("");
        Stream<String> unquoted = Stream.concat(
                all(CALL, bare),
                all(WORD, bare).filter(word -> DISTINCTIVE.matcher(word).find()));
        return Stream.concat(quoted, unquoted);
    }

    private static boolean isDistinctive(String name) {
        return Character.isUpperCase(name.charAt(0))
                || DISTINCTIVE.matcher(name).find();
    }

    /** Each match, or its group if the pattern has one. */
    private static Stream<String> all(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(match.groupCount()));
    }
}
