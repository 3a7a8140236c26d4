package dev.plumbline.specs.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks the paths out of a line such as {@code Modify: `src/a.py:12-40` (the `parse` function)}. */
final class PathText {
    /** Longer words are no paths or names, and are not searched for. */
    static final int LONGEST = 300;

    private static final Pattern PIECE =
            Pattern.compile("`[^`\\n]++`|[()（）]|(?<=\\s)[—–-](?=\\s)|(?:\\{[^{}\\s]{0,200}+}|[^\\s`()（）,，、;])++");
    private static final Pattern POSITION = Pattern.compile("(?::~?L?\\d|::|#L\\d|(?<=\\.\\w{1,8}):).*");
    private static final Pattern FILE_NAME =
            Pattern.compile("[^\\s:()=]*\\.[A-Za-z*{][\\w{},*-]*|[A-Z][a-z]+file|LICENSE|README");
    private static final Pattern WITH_FOLDER = Pattern.compile("[^\\s:]*/(?:[^\\s:]*|[^:]*\\.\\w+)");

    private PathText() {}

    /** Remarks in brackets or after a dash are skipped, and bare words count only where nothing is in backticks. */
    static List<String> in(String text) {
        List<String> quoted = new ArrayList<>();
        List<String> bare = new ArrayList<>();
        int depth = 0;
        Matcher pieces = PIECE.matcher(text.replaceAll("\\[([^\\[\\]]{1,300}+)]\\([^()]{1,300}+\\)", "$1"));
        while (pieces.find()) {
            String piece = pieces.group();
            if ("(（".contains(piece)) {
                depth++;
            } else if (")）".contains(piece)) {
                depth = Math.max(0, depth - 1);
            } else if (depth == 0 && piece.length() <= LONGEST) {
                if ("—–-".contains(piece) && !(quoted.isEmpty() && bare.isEmpty())) {
                    break;
                }
                boolean isQuoted = piece.startsWith("`");
                String path = path(
                        isQuoted
                                ? piece.substring(1, piece.length() - 1)
                                : piece.replaceAll("^\\*\\*(?!/)|(?<!/)\\*\\*$|\\.$", ""));
                boolean isBareName = isQuoted
                        && quoted.isEmpty()
                        && text.stripTrailing().endsWith(": " + piece)
                        && !path.contains(" ");
                // Outside backticks, "created/modified" is no path.
                boolean looksLikePath =
                        WITH_FOLDER.matcher(path).matches() && (isQuoted || path.endsWith("/") || path.endsWith("*"));
                if (isBareName || looksLikePath || FILE_NAME.matcher(path).matches()) {
                    (isQuoted ? quoted : bare).add(path);
                }
            }
        }
        return quoted.isEmpty() ? bare : quoted;
    }

    private static String path(String word) {
        String path = POSITION.matcher(word.strip()).replaceFirst("").replace('\\', '/');
        return path.startsWith("./") ? path.substring(2) : path;
    }
}
