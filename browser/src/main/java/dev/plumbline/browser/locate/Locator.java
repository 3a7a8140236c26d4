package dev.plumbline.browser.locate;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.Frame;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.World;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Finds the one element that a target names, in any frame or shadow root of a tab. */
public final class Locator {
    private static final int CANDIDATES_SHOWN = 5;
    private static final Duration TIME_FOR_FRAME = Duration.ofSeconds(1);

    /** One document's answer: {@code first} are the first few of its {@code count} matches. */
    private record Matches(World world, boolean exact, int count, JsonNode first) {}

    private Locator() {}

    /** Looks once. Empty if a selector matches nothing yet; a stale ref and several matches are errors. */
    public static Optional<Element> find(Page page, Target target, Deadline deadline) {
        if (target.kind() == Target.Kind.REF) {
            return Optional.of(byRef(page, target));
        }
        List<Matches> all = new ArrayList<>();
        search(page, page.mainFrame(), target, deadline, all);
        boolean exact = all.stream().anyMatch(Matches::exact);
        List<Matches> best = all.stream().filter(each -> each.exact() == exact).toList();
        int count = best.stream().mapToInt(Matches::count).sum();
        if (count > 1) {
            throw ambiguous(page, target, count, best);
        }
        return best.stream()
                .findFirst()
                .map(only -> new Element(only.world(), only.first().at("/0/ref").asLong()));
    }

    private static Element byRef(Page page, Target target) {
        long ref = Long.parseLong(target.value());
        if (!page.refs().wasIssued(ref)) {
            throw target.failure(
                    "BROWSER_REF_STALE",
                    "No snapshot of this session has shown " + target.text() + ".",
                    "Take a snapshot and use its refs.");
        }
        World world = page.refs().owner(ref).orElseThrow(target::stale);
        int tab = page.tabOf(world).number();
        if (tab != page.number()) {
            throw target.failure(
                    "BROWSER_REF_OTHER_TAB",
                    target.text() + " is in tab " + tab + ", and the current tab is " + page.number() + ".",
                    "Go there with 'plumb browser page switch " + tab + "', or take a snapshot of this one.");
        }
        return new Element(world, ref);
    }

    private static Frame search(Page page, Frame frame, Target target, Deadline deadline, List<Matches> all) {
        World world = frame.world(deadline);
        if (target.kind() == Target.Kind.ARIA) {
            world.discovery().findListeners(deadline);
        }
        JsonNode found = page.refs().survey(world, "find", deadline, target.kind(), target.value(), CANDIDATES_SHOWN);
        if (found.has("invalid")) {
            throw target.invalid(found.path("invalid").asString());
        }
        int count = found.path("count").asInt();
        if (count > 0) {
            all.add(new Matches(world, found.path("exact").asBoolean(), count, found.path("first")));
        }
        for (Frame child : frame.children()) {
            var _ = Attempts.orGiveUp(() -> search(page, child, target, deadline.within(TIME_FOR_FRAME), all));
        }
        return frame;
    }

    private static PlumbException ambiguous(Page page, Target target, int count, List<Matches> matches) {
        String candidates = matches.stream()
                .flatMap(each -> each.first().valueStream())
                .limit(CANDIDATES_SHOWN)
                .map(candidate -> "\n  " + candidate.path("label").asString())
                .collect(joining());
        return target.failure(
                "BROWSER_TARGET_AMBIGUOUS",
                count + " elements match:" + page.redactor().mask(candidates)
                        + (count > CANDIDATES_SHOWN ? "\n  …" : ""),
                "Use one of the refs, or a narrower selector.");
    }
}
