package dev.plumbline.browser.condition;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.locate.Facts;
import dev.plumbline.browser.locate.Locator;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.read.Reading;
import dev.plumbline.browser.read.Script;
import dev.plumbline.browser.read.VisibleText;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import java.util.Optional;
import java.util.function.Function;

/** A condition on the one element that a target names. It never holds for none, or for several. */
public record ElementCondition(Target target, String wanted, Check check) implements Condition {
    public interface Check {
        /** Empty if the element went away meanwhile. */
        Optional<Finding> of(Page page, Element element, Facts facts, Deadline deadline);
    }

    public static ElementCondition enabled(Target target, boolean enabled) {
        return state(target, enabled ? "enabled" : "disabled", facts -> facts.disabled() ? "disabled" : "enabled");
    }

    public static ElementCondition checked(Target target, boolean checked) {
        return state(
                target,
                checked ? "checked" : "unchecked",
                facts -> facts.check().isEmpty() ? "nothing that can be checked" : facts.check());
    }

    /** The wanted value is left out of what is wanted, since only the field can say whether it is a password. */
    public static ElementCondition value(Target target, String wanted) {
        return new ElementCondition(target, target.text() + " to hold the given value", (page, _, facts, _) -> {
            if (facts.values().isEmpty()) {
                return Optional.of(new Finding(false, facts.label() + " is not a field"));
            }
            if (facts.secret()) {
                page.redactor().remember(wanted);
            }
            // Editors keep a space from collapsing by making it a no-break one.
            boolean holds = facts.values().stream()
                    .anyMatch(value ->
                            value.equals(wanted) || value.replace('\u00A0', ' ').equals(wanted));
            String seen =
                    facts.label() + " holds " + Phrase.quote(page.redactor().mask(facts.shownValue()));
            String instead = facts.secret() ? ", not the one given" : ", not " + Json.compact(wanted);
            return Optional.of(new Finding(holds, holds ? seen : seen + instead));
        });
    }

    public static ElementCondition text(Target target, Phrase phrase, boolean present) {
        String wanted = target.text() + (present ? " to show " : " not to show ") + phrase;
        return new ElementCondition(
                target,
                wanted,
                (page, element, facts, deadline) -> VisibleText.of(page, element, deadline)
                        .map(all -> {
                            // An empty element has no box, so it counts as hidden.
                            String text = facts.visible() ? all : "";
                            String seen = text.equals(all)
                                    ? " shows "
                                            + phrase.nearestIn(page.redactor().mask(text))
                                    : " is hidden";
                            return new Finding(phrase.isIn(text) == present, target.text() + seen);
                        }));
    }

    public static ElementCondition script(Target target, Script script) {
        return new ElementCondition(
                target,
                script.source() + " to be true of " + target.text(),
                (page, element, _, deadline) -> element.world()
                        .handleInPage(element.ref(), deadline)
                        .map(handle -> PageCondition.truthOf(
                                () -> script.runOn(page, element.world().channel(), handle, deadline))));
    }

    @Override
    public Finding look(Page page, Deadline deadline) {
        try {
            return Reading.once(
                            page,
                            target,
                            element -> Facts.of(element, deadline)
                                    .flatMap(facts -> check.of(page, element, facts, deadline)),
                            deadline)
                    .orElse(new Finding(false, "nothing matches " + target.text()));
        } catch (PlumbException e) {
            if (!e.has(Locator.AMBIGUOUS)) {
                throw e;
            }
            // During a transition a page may have both the old element and the new.
            return new Finding(false, e.diagnostics().getFirst().message());
        }
    }

    private static ElementCondition state(Target target, String wanted, Function<Facts, String> state) {
        return new ElementCondition(
                target,
                target.text() + " to be " + wanted,
                (_, _, facts, _) -> Optional.of(
                        new Finding(state.apply(facts).equals(wanted), facts.label() + " is " + state.apply(facts))));
    }
}
