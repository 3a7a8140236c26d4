package dev.plumbline.browser.condition;

import dev.plumbline.browser.journal.PageText;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.read.Reading;
import dev.plumbline.browser.read.Script;
import dev.plumbline.browser.read.Value;
import dev.plumbline.browser.read.VisibleText;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** A condition on the tab as a whole. */
public record PageCondition(String wanted, BiFunction<Page, Deadline, Finding> check) implements Condition {
    public static PageCondition text(Phrase phrase, boolean present) {
        return new PageCondition("the page " + (present ? "to show " : "not to show ") + phrase, (page, deadline) -> {
            String text = Reading.once(page, null, root -> VisibleText.of(page, root, deadline), deadline)
                    .orElse("");
            if (phrase.isIn(text)) {
                return new Finding(present, "the page shows " + phrase);
            }
            return present
                    ? new Finding(
                            false,
                            "it shows " + phrase.nearestIn(page.redactor().mask(text)))
                    : Finding.ofAbsence(page, true, "the page does not show " + phrase);
        });
    }

    public static PageCondition title(Phrase phrase) {
        return new PageCondition("the title to have " + phrase, (page, deadline) -> {
            String title = page.read(world -> world.call("title", deadline).asString(), deadline);
            return new Finding(
                    phrase.isIn(title),
                    "the title is " + Phrase.quote(page.redactor().mask(title)));
        });
    }

    public static PageCondition url(UrlPattern pattern) {
        return new PageCondition("the URL to match " + pattern.text(), (page, _) -> {
            page.channel().check();
            return new Finding(pattern.matches(page.mainFrame().url()), "the URL is " + page.address());
        });
    }

    public static PageCondition script(Script script) {
        return new PageCondition(
                script.source() + " to be true",
                (page, deadline) -> page.read(_ -> truthOf(() -> script.run(page, deadline)), deadline));
    }

    @Override
    public Finding look(Page page, Deadline deadline) {
        return check.apply(page, deadline);
    }

    /** Code that throws, as {@code app.ready} does before there is an app, is not true yet. */
    static Finding truthOf(Supplier<Value> run) {
        try {
            Value value = run.get();
            String shown =
                    value.type().equals("string") ? Phrase.quote(value.text()) : PageText.line(value.text(), 200);
            return new Finding(value.isTruthy(), "the code gives " + shown);
        } catch (PlumbException e) {
            if (!e.has(Script.FAILED)) {
                throw e;
            }
            return new Finding(false, e.diagnostics().getFirst().message().replaceFirst("^The", "the"));
        }
    }
}
