package dev.plumbline.browser.script;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.plumbline.browser.act.Outcome;
import dev.plumbline.browser.verbs.GotoVerb;
import dev.plumbline.core.Reply;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A batch's results without what its reader already knows, since a line that did not have its effect would have failed. */
public record BriefSteps(
        List<Playback.Step> steps, @JsonIgnore String text) implements Reply {
    private static final Set<String> SETTERS = Set.of("fill", "select", "check", "uncheck");
    private static final Set<String> ARRIVALS = Set.of("goto", "snapshot", "find");
    private static final Pattern CONTROL = Pattern.compile("(?s).*(\\[e\\d+])");
    private static final String QUOTED = "\"(?:[^\"\\\\]++|\\\\.)*+\"";
    private static final Pattern PLAIN_STATE =
            Pattern.compile("(?: value=%1$s| options=\\[(?:%1$s,?)*+]| checked| required)*+".formatted(QUOTED));

    /** The last of the steps always says something. */
    public static BriefSteps of(Batch batch, List<Playback.Step> steps) {
        List<String> shown = new ArrayList<>();
        Map<String, String> known = new HashMap<>();
        for (int i = 0; i < steps.size(); i++) {
            Playback.Step step = steps.get(i);
            if (i < steps.size() - 1 && onlyConfirms(step)) {
                continue;
            }
            if (batch.lines().get(i).call().arguments() instanceof GotoVerb go) {
                known.put("url", "url: " + go.url());
            }
            String text = step.result().text().stripTrailing();
            if (ARRIVALS.contains(step.verb())) {
                shown.add(withoutKnownHeading(text, known));
            } else {
                shown.add(text);
                known.clear();
            }
        }
        return new BriefSteps(steps, String.join("\n", shown));
    }

    /** Whether a control took its value as given, and nothing else happened. */
    private static boolean onlyConfirms(Playback.Step step) {
        if (!SETTERS.contains(step.verb()) || !(step.result() instanceof Outcome outcome)) {
            return false;
        }
        Matcher control = CONTROL.matcher(outcome.done());
        if (!control.matches()
                || outcome.url() != null
                || !outcome.events().isEmpty()
                || !outcome.pending().isEmpty()) {
            return false;
        }
        String ref = control.group(1);
        return outcome.changes().stream()
                .allMatch(line -> line.startsWith("+ ")
                        && line.contains(ref)
                        && PLAIN_STATE
                                .matcher(line.substring(line.indexOf(ref) + ref.length()))
                                .matches());
    }

    /** The address and the title stand among a reply's first three lines. */
    private static String withoutKnownHeading(String text, Map<String, String> known) {
        List<String> lines = List.of(text.split("\n", 4));
        List<String> kept = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            boolean heading = i < 3 && (line.startsWith("url: ") || line.startsWith("title: "));
            if (!heading || !line.equals(known.put(line.substring(0, line.indexOf(':')), line))) {
                kept.add(line);
            }
        }
        return String.join("\n", kept);
    }
}
