package dev.plumbline.browser.page;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.snapshot.Lines;
import dev.plumbline.browser.snapshot.Snapshot;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.data.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Counts how far snapshots agree with Chrome: controls with its accessibility tree, and words with innerText. */
final class Agreement {
    private static final Set<String> CONTROLS = Set.of(
            "button",
            "link",
            "checkbox",
            "radio",
            "switch",
            "tab",
            "menuitem",
            "menuitemcheckbox",
            "menuitemradio",
            "option",
            "treeitem",
            "textbox",
            "searchbox",
            "combobox",
            "listbox",
            "slider",
            "spinbutton");

    /** Chrome's roles that ARIA lacks or that refine a link, as a snapshot spells them. */
    private static final Map<String, String> SPELLINGS = Map.of(
            "DisclosureTriangle", "button",
            "DisclosureTriangleGrouped", "button",
            "Date", "textbox",
            "DateTime", "textbox",
            "InputTime", "textbox",
            "ColorWell", "textbox",
            "doc-noteref", "link",
            "doc-backlink", "link",
            "doc-biblioref", "link",
            "doc-glossref", "link");

    /** A snapshot shows a select, a date field or a player as one line. */
    private static final String IS_PART = """
            function () {
              return Boolean(this.getRootNode().host?.matches('input, select, video, audio, details')
                || this.parentElement?.closest('select'));
            }""";

    private static final Pattern CONTROL = Pattern.compile("^ *([a-z]+)(?: (\".*?\"))? \\[e(\\d+)]");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

    private record Control(String role, String name) {
        /** Runs of white space, invisible characters and the glyphs of icon fonts are no difference. */
        Control {
            name = name.replaceAll("[\\p{Co}\\p{Cf}]", "")
                    .replaceAll("(?U)\\s+", " ")
                    .strip();
        }
    }

    final List<String> missed = new ArrayList<>();
    final List<String> different = new ArrayList<>();
    final List<String> lostWords = new ArrayList<>();
    int pages;
    int controls;
    int words;
    private int extra;

    void measure(Page page, Deadline deadline) {
        pages++;
        List<String> lines = Snapshot.take(page, deadline).lines();
        Map<Long, Control> shown = new HashMap<>();
        lines.stream()
                .flatMap(line -> CONTROL.matcher(line).results())
                .forEach(line -> shown.put(
                        Long.valueOf(line.group(3)),
                        new Control(
                                line.group(1),
                                Json.parse(requireNonNullElse(line.group(2), "\"\""))
                                        .asString())));
        compareText(page, lines, deadline);
        compareControls(page, page.mainFrame(), shown, deadline);
    }

    double share() {
        return (controls - missed.size() - different.size()) / (double) controls;
    }

    @Override
    public String toString() {
        return "%d pages: %d controls, %d missed, %d different, %.2f%% agree, %d more shown; %d words, %d lost"
                .formatted(
                        pages,
                        controls,
                        missed.size(),
                        different.size(),
                        share() * 100,
                        extra,
                        words,
                        lostWords.size());
    }

    private void compareControls(Page page, Frame frame, Map<Long, Control> shown, Deadline deadline) {
        World world = frame.world(deadline);
        Map<Integer, Control> ours = byNode(page, world, shown, deadline);
        JsonNode tree = world.channel().call("Accessibility.getFullAXTree", Map.of("frameId", frame.id()), deadline);
        for (JsonNode node : tree.path("nodes")) {
            String role = node.at("/role/value").asString("");
            var theirs = new Control(
                    SPELLINGS.getOrDefault(role, role), node.at("/name/value").asString(""));
            if (node.path("ignored").asBoolean() || !CONTROLS.contains(theirs.role())) {
                continue;
            }
            int id = node.path("backendDOMNodeId").asInt();
            Control mine = ours.remove(id);
            if (mine == null && isPart(world, id, deadline)) {
                continue;
            }
            controls++;
            if (mine == null) {
                missed.add(frame.url() + ": missed " + theirs);
            } else if (!mine.equals(theirs)) {
                different.add(frame.url() + ": " + mine + " is " + theirs);
            }
        }
        extra += ours.size();
        frame.children().forEach(child -> compareControls(page, child, shown, deadline));
    }

    /** A ref that leads to no element is left out, so it counts as missed. */
    private static Map<Integer, Control> byNode(Page page, World world, Map<Long, Control> shown, Deadline deadline) {
        List<Long> refs = shown.keySet().stream()
                .filter(ref -> page.refs().owner(ref).filter(world::equals).isPresent())
                .toList();
        JsonNode elements = evaluate(world, refs + ".map((ref) => plumb.element(ref))", deadline);
        Map<Integer, Control> byNode = new HashMap<>();
        for (int i = 0; i < refs.size(); i++) {
            byNode.put(elements.path(i).at("/value/backendNodeId").asInt(0), requireNonNull(shown.get(refs.get(i))));
        }
        return byNode;
    }

    private static boolean isPart(World world, int node, Deadline deadline) {
        JsonNode object = world.channel().call("DOM.resolveNode", Map.of("backendNodeId", node), deadline);
        var call = Map.of("objectId", object.at("/object/objectId"), "functionDeclaration", IS_PART);
        return world.channel()
                .call("Runtime.callFunctionOn", call, deadline)
                .at("/result/value")
                .asBoolean();
    }

    /** Each word must be there as often as Chrome has it. One that a link splits is sought without the breaks. */
    private void compareText(Page page, List<String> lines, Deadline deadline) {
        String ours = lines.stream().map(Lines::words).collect(joining("\n"));
        String unbroken = ours.replaceAll("\\s", "");
        Map<String, Long> kept = count(ours);
        String theirs = evaluate(page.mainFrame().world(deadline), "document.body?.innerText ?? ''", deadline)
                .asString();
        count(theirs).forEach((word, times) -> {
            words += times.intValue();
            if (kept.getOrDefault(word, 0L) < times) {
                for (long found = Pattern.compile(word)
                                .matcher(unbroken)
                                .results()
                                .count();
                        found < times;
                        found++) {
                    lostWords.add(page.address() + ": lost " + word);
                }
            }
        });
    }

    private static Map<String, Long> count(String text) {
        return WORD.matcher(text).results().collect(groupingBy(MatchResult::group, counting()));
    }

    private static JsonNode evaluate(World world, String code, Deadline deadline) {
        var deep = Map.of("serialization", "deep");
        var call = Map.of("expression", code, "uniqueContextId", world.uniqueId(), "serializationOptions", deep);
        return world.channel().call("Runtime.evaluate", call, deadline).at("/result/deepSerializedValue/value");
    }
}
