package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.files.Globs;
import java.util.Collection;
import java.util.List;

/** The part of a project that a list of globs names. */
final class Area {
    private final List<String> globs;
    private final Globs all;

    private final List<String> stems;

    Area(List<String> written) {
        globs = written.stream()
                .map(glob -> glob.strip().replace('\\', '/'))
                .map(glob -> glob.matches("\\.?/?") ? "**" : glob)
                .toList();
        all = Globs.of(globs);
        stems = included().stream().map(Area::stemOf).toList();
    }

    /** What the glob spells out before its first wildcard, as whole folders. */
    static String stemOf(String glob) {
        return glob.replaceFirst("[^/*?{]*[*?{].*", "").replaceAll("^\\.?/|/$", "");
    }

    List<String> included() {
        return globs.stream().filter(glob -> !glob.startsWith("!")).toList();
    }

    boolean contains(String file) {
        return all.matches(file);
    }

    /** 0 if the file or folder is outside, and the higher the more narrowly a glob names it. */
    int closeness(String path) {
        int closeness = 0;
        for (String stem : stems) {
            if (stem.isEmpty() || isWithin(path, stem)) {
                boolean inside = all.matches(path) || (path.equals(stem) && !stem.isEmpty());
                closeness = Math.max(closeness, inside ? 2 + stem.length() : 0);
            } else if (isWithin(stem, path)) {
                closeness = Math.max(closeness, 1);
            }
        }
        return closeness;
    }

    int closeness(Collection<String> paths) {
        return paths.stream().mapToInt(this::closeness).max().orElse(0);
    }

    private static boolean isWithin(String path, String folder) {
        return path.startsWith(folder) && (path.length() == folder.length() || path.charAt(folder.length()) == '/');
    }
}
