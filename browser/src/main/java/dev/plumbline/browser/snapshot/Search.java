package dev.plumbline.browser.snapshot;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The places where a snapshot has a text, in any letter case.
 *
 * @param lines each matching line after "> ", between its neighbours and below its heading; "--" stands for a gap
 */
public record Search(int matches, List<String> lines) {
    private static final int AROUND_MATCH = 120;
    private static final int CONTEXT = 80;

    public static Search of(List<String> snapshot, String text) {
        Pattern wanted = pattern(text);
        // With a quote in it, the text may be a piece of a line as it is shown, such as: button "Save
        List<String> words = snapshot.stream()
                .map(line -> text.contains("\"") && wanted.matcher(line).find() ? line : Lines.words(line))
                .toList();
        int[] ends = words.stream().mapToInt(line -> line.length() + 1).toArray();
        Arrays.parallelPrefix(ends, Integer::sum);
        var hits = new BitSet();
        int matches = 0;
        for (Matcher match = wanted.matcher(String.join("\n", words)); match.find(); matches++) {
            hits.set(lineAt(ends, match.start()), lineAt(ends, match.end() - 1) + 1);
        }
        return new Search(matches, show(snapshot, hits, wanted));
    }

    /** A link breaks its sentence into lines, so a line may end anywhere in the text. */
    private static Pattern pattern(String text) {
        String regex = Arrays.stream(text.strip().split("(?U)\\s+"))
                .map(word -> word.codePoints()
                        .mapToObj(letter -> Pattern.quote(Character.toString(letter)))
                        .collect(joining("\n?+")))
                .collect(joining("\\s++"));
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }

    private static int lineAt(int[] ends, int offset) {
        int found = Arrays.binarySearch(ends, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    private static List<String> show(List<String> snapshot, BitSet hits, Pattern wanted) {
        List<String> shown = new ArrayList<>();
        int heading = -1;
        int last = -1;
        for (int at = 0; at < snapshot.size(); at++) {
            String line = snapshot.get(at).strip();
            heading = Lines.isHeading(line) ? at : heading;
            if (hits.get(at) || hits.get(at + 1) || (at > 0 && hits.get(at - 1))) {
                if (last >= 0 && last < at - 1) {
                    shown.add("--");
                }
                if (heading > last && heading < at) {
                    shown.add("  " + snapshot.get(heading).strip());
                }
                shown.add(hits.get(at) ? "> " + around(line, wanted) : "  " + context(line, hits.get(at + 1)));
                last = at;
            }
        }
        return shown;
    }

    /** A match that runs over several lines is at an end of each, so those are shown whole. */
    private static String around(String line, Pattern wanted) {
        Matcher match = wanted.matcher(line);
        if (!match.find()) {
            return line;
        }
        int start = match.start();
        int end = match.end();
        while (match.find()) {
            end = match.end();
        }
        return cut(line, start - AROUND_MATCH, end + AROUND_MATCH);
    }

    private static String context(String line, boolean before) {
        int refEnd = Lines.refEnd(line);
        return before && refEnd == 0 && !Lines.isHeading(line)
                ? cut(line, line.length() - CONTEXT, line.length())
                : cut(line, 0, refEnd + CONTEXT);
    }

    /** A control keeps its role, name and ref. */
    private static String cut(String line, int from, int to) {
        int kept = Lines.refEnd(line);
        int start = boundary(line, Math.max(from, kept));
        int end = boundary(line, Math.clamp(to, start, line.length()));
        return line.substring(0, kept)
                + (start > kept ? "…" : "")
                + line.substring(start, end)
                + (end < line.length() ? "…" : "");
    }

    private static int boundary(String line, int at) {
        return at < line.length() && Character.isLowSurrogate(line.charAt(at)) ? at + 1 : at;
    }
}
