package dev.plumbline.core.files;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Globs over relative paths with forward slashes, as npm and git spell them: {@code *}, {@code ?}, {@code {a,b}}, and
 * {@code **} for any number of folders, none included (the JDK's matcher demands at least one). A glob that names a
 * folder takes everything in it, and a leading {@code !} excludes.
 */
public final class Globs {
    private static final Pattern TOKEN = Pattern.compile("\\*\\*/?|[*?]|\\{[^{}]*}|[^*?{]+|\\{");

    private final List<String> included;
    private final Pattern include;
    private final Pattern exclude;

    private Globs(List<String> globs) {
        included = globs.stream()
                .filter(glob -> !glob.startsWith("!"))
                .map(Globs::normalize)
                .toList();
        include = compile(included.stream());
        exclude =
                compile(globs.stream().filter(glob -> glob.startsWith("!")).map(glob -> normalize(glob.substring(1))));
    }

    public static Globs of(List<String> globs) {
        return new Globs(globs);
    }

    /** One glob over any text with slashes, such as a URL. It takes nothing beyond what it names. */
    public static Pattern exact(String glob) {
        return Pattern.compile(regex(glob), Pattern.DOTALL);
    }

    public boolean matches(String path) {
        return include.matcher(path).matches() && !exclude.matcher(path).matches();
    }

    /** The matching files under {@code root}, sorted. Wildcards do not descend into .git or node_modules. */
    public List<Path> find(Path root) {
        SortedSet<Path> found = new TreeSet<>();
        included.stream()
                .map(glob -> root.resolve(glob.replaceFirst("[^/*?{]*[*?{].*", "")))
                .distinct()
                .filter(Files::exists)
                .forEach(start -> walk(root, start, found));
        return List.copyOf(found);
    }

    private void walk(Path root, Path start, Set<Path> found) {
        try {
            Files.walkFileTree(start, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                    boolean foreign = folder.endsWith(".git") || folder.endsWith("node_modules");
                    return foreign && !folder.equals(start) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (matches(Folders.relative(root, file))) {
                        found.add(file);
                    }
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot list " + start, e);
        }
    }

    private static String normalize(String glob) {
        return glob.replace('\\', '/').replaceAll("^\\.?/|/$", "");
    }

    private static Pattern compile(Stream<String> globs) {
        String any = globs.map(Globs::regex).collect(joining("|"));
        return Pattern.compile(any.isEmpty() ? "(?!)" : "(?:" + any + ")(?:/.*)?", Pattern.DOTALL);
    }

    private static String regex(String glob) {
        return TOKEN.matcher(glob)
                .results()
                .map(MatchResult::group)
                .map(token -> switch (token) {
                    case "**/" -> "(?:.*/)?";
                    case "**" -> ".*";
                    case "*" -> "[^/]*";
                    case "?" -> "[^/]";
                    default -> token.length() > 1 && token.startsWith("{") ? alternatives(token) : Pattern.quote(token);
                })
                .collect(joining());
    }

    private static String alternatives(String braces) {
        return Arrays.stream(braces.substring(1, braces.length() - 1).split(",", -1))
                .map(Globs::regex)
                .collect(joining("|", "(?:", ")"));
    }
}
