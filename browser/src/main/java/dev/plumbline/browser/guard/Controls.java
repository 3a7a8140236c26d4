package dev.plumbline.browser.guard;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Frame;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.World;
import dev.plumbline.browser.read.VisibleText;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.data.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Judges the control that input is about to reach, by what guard.js says of it. */
record Controls(Rules rules) {
    /** A countdown would make each look at the page a new question. */
    private static final Pattern CLOCK = Pattern.compile("\\d{1,2}(?::\\d\\d){1,2}");

    private static final int MOST_FIELDS = 20;

    /** A control, and the document that it is in. */
    record Control(World world, JsonNode facts) {
        String text(String fact) {
            return facts.path(fact).asString("");
        }

        boolean is(String use) {
            return text("use").equals(use);
        }
    }

    /** {@code where} is a point, a ref, or the name of a key that goes to the focus. */
    Control find(World world, Object where, Deadline deadline) {
        JsonNode facts = world.call("control", deadline, where, rules.widgets);
        if (facts.has("inFrame")) {
            world.discovery().findFrames(deadline);
            Optional<Frame> inner =
                    world.frame().child(world.call("controlFrame", deadline).asString(""));
            if (inner.isPresent() && !facts.path("inWidget").asBoolean(false)) {
                return find(inner.get().world(deadline), facts.path("inFrame"), deadline);
            }
        }
        return new Control(world, facts);
    }

    /** {@code action} is how the control is worked, such as "click". */
    Optional<Stop> judge(Page page, Control control, String action, Deadline deadline) {
        return reason(control, deadline).map(reason -> describe(reason, page, control, action, deadline));
    }

    private Optional<Reason> reason(Control control, Deadline deadline) {
        if (control.facts().path("inWidget").asBoolean(false)) {
            return Optional.of(Reason.CAPTCHA_DETECTED);
        }
        Wording name = control.facts().has("unnamed")
                ? Wording.ofCode(control.text("name"))
                : Wording.of(control.text("name"));
        if (control.is("field")) {
            return rules.all
                    .reasons(Rules.Place.FIELDS, name)
                    .filter(reason -> !reason.isApprovable())
                    .findFirst();
        }
        Optional<Reason> own = named(rules.own, name);
        if (own.isPresent()) {
            return own;
        }
        Wording telling = rules.harmlessControls.strikeFrom(name);
        Optional<Reason> named = named(rules.all, telling);
        if (control.is("choice")) {
            return named.filter(reason -> reason == Reason.CAPTCHA_DETECTED);
        }
        if (control.is("link")) {
            // A link leads to a page about the deed, unless its address is the command itself.
            return named.filter(_ -> new Writes(rules).isCommand(control.text("href"), true));
        }
        if (control.is("search") || control.is("none")) {
            return Optional.empty();
        }
        boolean priced = Amounts.occurIn(control.text("name"));
        boolean vague = (rules.vague.occurIn(telling)
                        && !control.facts().path("navigates").asBoolean(false))
                || (priced && name.isBlank() && control.facts().path("button").asBoolean(false));
        if (vague || named.equals(Optional.of(Reason.IRREVERSIBLE_BOUNDARY))) {
            return priced ? Optional.of(Reason.PAYMENT_REQUIRED) : firstOf(named, surroundings(control, deadline));
        }
        return named;
    }

    private static Optional<Reason> firstOf(Optional<Reason> named, Optional<Reason> around) {
        return named.filter(reason -> reason != Reason.IRREVERSIBLE_BOUNDARY)
                .or(() -> around)
                .or(() -> named);
    }

    /** The names under {@code auth} are those of controls that lead to a sign-in, and stop nothing. */
    private static Optional<Reason> named(Rules.Book book, Wording name) {
        return book.reasons(Rules.Place.CONTROLS, name)
                .filter(reason -> reason != Reason.AUTH_REQUIRED)
                .findFirst();
    }

    private Optional<Reason> surroundings(Control control, Deadline deadline) {
        JsonNode around = control.world().call("surroundings", deadline);
        Terms paying = rules.all.terms(Rules.Place.FIELDS, Reason.PAYMENT_REQUIRED);
        if (around.path("fields")
                .valueStream()
                .anyMatch(field ->
                        paying.occurIn(Wording.ofCode(field.path("hints").asString(""))))) {
            return Optional.of(Reason.PAYMENT_REQUIRED);
        }
        String text = around.path("text").asString("");
        return rules.all
                .reasons(Rules.Place.NEAR, Wording.of(text))
                .filter(reason -> reason != Reason.PAYMENT_REQUIRED || Amounts.occurIn(text))
                .findFirst();
    }

    private Stop describe(Reason reason, Page page, Control control, String action, Deadline deadline) {
        String what = action + " " + page.printable(control.text("label"));
        String site = Stop.siteOf(page.mainFrame().url());
        if (!reason.isApprovable()) {
            return new Stop(reason, site, what, List.of(), "");
        }
        JsonNode around = control.world().call("surroundings", deadline);
        List<String> details = new ArrayList<>();
        String wider = reason == Reason.PAYMENT_REQUIRED
                ? VisibleText.of(page, Element.root(page.mainFrame().world(deadline)), deadline)
                        .orElse("")
                : around.path("text").asString("");
        Amounts.linesOf(wider, rules.totals).forEach(line -> details.add("amount: " + steady(page, line)));
        String beside = steady(page, around.path("beside").asString(""));
        if (!beside.isEmpty()) {
            details.add("beside: " + beside);
        }
        List<JsonNode> fields = around.path("fields")
                .valueStream()
                .filter(field -> !field.path("value").asString("").isEmpty())
                .toList();
        fields.stream().limit(MOST_FIELDS).forEach(field -> details.add(shown(page, field)));
        if (fields.size() > MOST_FIELDS) {
            details.add("and " + Names.count(fields.size() - MOST_FIELDS, "more field"));
        }
        details.add("page: " + page.address());
        return new Stop(reason, site, what, details, page.mainFrame().url() + fields + control.text("href"));
    }

    private static String shown(Page page, JsonNode field) {
        String value = field.path("value").asString("");
        String masked = field.path("secret").asBoolean(false)
                ? Redactor.MASK
                : page.redactor().maskValue(field.path("key").asString(""), value);
        return "field " + Json.compact(page.printable(field.path("name").asString(""))) + ": " + page.printable(masked);
    }

    private static String steady(Page page, String text) {
        return page.printable(CLOCK.matcher(text).replaceAll("…"));
    }
}
