package dev.plumbline.browser.locate;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.cdp.CdpException;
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

/** Finds what a target names, in any frame or shadow root of a tab. Each call looks once. */
public final class Locator {
    public static final String AMBIGUOUS = "BROWSER_TARGET_AMBIGUOUS";

    private static final int CANDIDATES_SHOWN = 5;
    private static final Duration TIME_FOR_FRAME = Duration.ofSeconds(1);

    /** Each document counts all its matches, and gives the first {@code limit}. */
    public record Query(Target.Kind kind, String value, int limit, boolean visibleOnly) {}

    private record Match(Element element, String label) {}

    /** Matches of one quality in all documents; {@code first} is in snapshot order. */
    private static final class Matches {
        private final List<Match> first = new ArrayList<>();
        private int count;
    }

    private final Page page;
    private final Target target;
    private final Query query;
    private final Matches exact = new Matches();
    private final Matches loose = new Matches();

    private Locator(Page page, Target target, int limit, boolean visibleOnly) {
        this.page = page;
        this.target = target;
        query = new Query(target.kind(), target.value(), limit, visibleOnly);
    }

    /** Empty if a selector matches nothing yet; a stale ref and several matches are errors. */
    public static Optional<Element> find(Page page, Target target, Deadline deadline) {
        if (target.kind() == Target.Kind.REF) {
            return Optional.of(byRef(page, target).orElseThrow(target::stale));
        }
        int limit = target.nth() > 0 ? target.nth() : CANDIDATES_SHOWN;
        Matches matches = new Locator(page, target, limit, false).search(deadline);
        if (target.nth() == 0 && matches.count > 1) {
            throw ambiguous(page, target, matches);
        }
        return matches.first.stream()
                .skip(Math.max(0, target.nth() - 1))
                .findFirst()
                .map(Match::element);
    }

    /** How many elements match. A stale ref matches none. */
    public static int count(Page page, Target target, boolean visibleOnly, Deadline deadline) {
        return page.read(_ -> countOnce(page, target, visibleOnly, deadline), deadline);
    }

    private static int countOnce(Page page, Target target, boolean visibleOnly, Deadline deadline) {
        if (target.kind() != Target.Kind.REF && target.nth() == 0) {
            return new Locator(page, target, 0, visibleOnly).search(deadline).count;
        }
        Optional<Element> element =
                target.kind() == Target.Kind.REF ? byRef(page, target) : find(page, target, deadline);
        Optional<Facts> facts = element.flatMap(found -> Facts.of(found, deadline));
        if (target.nth() > 0 && element.isPresent() && facts.isEmpty()) {
            throw new CdpException("The element changed between the two looks");
        }
        return facts.filter(known -> known.visible() || !visibleOnly).isPresent() ? 1 : 0;
    }

    /** Empty if the ref's document is gone. */
    private static Optional<Element> byRef(Page page, Target target) {
        long ref = Long.parseLong(target.value());
        if (!page.refs().wasIssued(ref)) {
            throw target.failure(
                    "BROWSER_REF_STALE",
                    "No snapshot of this session has shown " + target.text() + ".",
                    "Take a snapshot and use its refs.");
        }
        Optional<World> owner = page.refs().owner(ref);
        int tab = owner.map(page::tabOf).orElse(page).number();
        if (tab != page.number()) {
            throw target.failure(
                    "BROWSER_REF_OTHER_TAB",
                    target.text() + " is in tab " + tab + ", and the current tab is " + page.number() + ".",
                    "Go there with 'plumb browser page switch " + tab + "', or take a snapshot of this one.");
        }
        return owner.map(world -> new Element(world, ref, false));
    }

    private Matches search(Deadline deadline) {
        search(page.mainFrame(), deadline);
        return exact.count > 0 ? exact : loose;
    }

    private Frame search(Frame frame, Deadline deadline) {
        World world = frame.world(deadline);
        world.discovery().findFrames(deadline);
        if (target.kind() == Target.Kind.ARIA) {
            world.discovery().findListeners(deadline);
        }
        JsonNode found = page.refs().survey(world, "find", deadline, query);
        if (found.has("invalid")) {
            throw target.invalid(found.path("invalid").asString());
        }
        Matches matches = found.path("exact").asBoolean(false) ? exact : loose;
        matches.count += found.path("count").asInt();
        for (JsonNode part : found.path("parts")) {
            if (part.has("ref")) {
                var element = new Element(world, part.path("ref").asLong(), true);
                matches.first.add(new Match(element, part.path("label").asString()));
            } else {
                frame.child(part.path("frame").asString()).ifPresent(child -> {
                    var _ = Attempts.orGiveUp(() -> search(child, deadline.within(TIME_FOR_FRAME)));
                    // A frame that was skipped for want of time must not pass for one without a match.
                    deadline.check();
                });
            }
        }
        return frame;
    }

    private static PlumbException ambiguous(Page page, Target target, Matches matches) {
        String candidates = matches.first.stream()
                .limit(CANDIDATES_SHOWN)
                .map(candidate -> "\n  " + candidate.label())
                .collect(joining());
        return target.failure(
                AMBIGUOUS,
                matches.count + " elements match:" + page.redactor().mask(candidates)
                        + (matches.count > CANDIDATES_SHOWN ? "\n  …" : ""),
                "Use one of the refs or a narrower selector, or add ' >> nth=1'.");
    }
}
