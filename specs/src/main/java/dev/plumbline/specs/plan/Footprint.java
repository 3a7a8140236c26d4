package dev.plumbline.specs.plan;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The places that a task may write to, compared without letter case as some file systems do. */
final class Footprint {
    /** A glob's wildcards, and placeholders such as {@code <name>}. */
    private static final Pattern WILD = Pattern.compile("[*?{}<>…]|\\.\\.\\.");

    /** All paths that start and end so. Whether two globs share a path needs no more to be answered safely. */
    private record Shape(String head, String tail) {
        static Shape of(String path) {
            String[] literals = WILD.split(path, -1);
            String last = literals[literals.length - 1];
            boolean namesFile = last.lastIndexOf('.') > last.lastIndexOf('/');
            return new Shape(literals.length == 1 ? path + "/" : literals[0], namesFile ? last : "");
        }

        boolean meets(Shape other) {
            return (head.startsWith(other.head) || other.head.startsWith(head))
                    && (tail.endsWith(other.tail) || other.tail.endsWith(tail));
        }
    }

    /** What every task builds and tests with, though none names it. */
    private static final Pattern BUILD_FILE = Pattern.compile(
            "(?:.*/)?(?:package\\.json|tsconfig\\.json|pyproject\\.toml|setup\\.(?:py|cfg)|requirements[^/]*\\.txt|conftest\\.py|pom\\.xml"
                    + "|[^/]*\\.gradle(?:\\.kts)?|libs\\.versions\\.toml|cargo\\.toml|go\\.mod|gemfile|makefile|cmakelists\\.txt|[^/]*\\.csproj)");

    private final Set<String> literals = new HashSet<>();
    private final Set<String> withFolders = new HashSet<>();
    private final List<Shape> shapes = new ArrayList<>();
    private final List<Shape> globs = new ArrayList<>();

    Footprint(List<String> paths) {
        for (String declared : paths) {
            String path = declared.toLowerCase(Locale.ROOT).replaceAll("^/|/$", "");
            shapes.add(Shape.of(path));
            if (WILD.matcher(path).find()) {
                globs.add(shapes.getLast());
            } else {
                literals.add(path);
                withFolders.addAll(Segments.prefixes(path));
            }
        }
    }

    boolean changesTheBuild() {
        return literals.stream().anyMatch(BUILD_FILE.asMatchPredicate());
    }

    boolean overlaps(Footprint other) {
        return covers(other) || other.covers(this);
    }

    private boolean covers(Footprint other) {
        return !Collections.disjoint(other.withFolders, literals)
                || globs.stream().anyMatch(glob -> other.shapes.stream().anyMatch(glob::meets));
    }
}
