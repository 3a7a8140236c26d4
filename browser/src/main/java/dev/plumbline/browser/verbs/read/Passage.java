package dev.plumbline.browser.verbs.read;

import dev.plumbline.browser.attach.Aside;
import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.read.Reading;
import dev.plumbline.browser.session.Session;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.Reply;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A text from the page, masked, and cut to a budget unless all of it was asked for. */
public record Passage(String value, int omittedCharacters) implements Reply {
    static final String ALL = "Print all of a long result, not only its first 20,000 characters";

    private static final int BUDGET = 20_000;

    interface Source {
        Optional<String> read(Page page, Element element, Deadline deadline);
    }

    /** Reads the target's element, or without one the whole document. */
    static Session.Task<Reply> reading(@Nullable String typed, boolean all, Source source) {
        Target target = typed == null ? null : Target.parse(typed);
        return (tab, deadline) -> {
            Page page = tab.page();
            return of(page, Reading.of(page, target, element -> source.read(page, element, deadline), deadline), all);
        };
    }

    static Passage fromAside(@Nullable String target, boolean all, Caller caller, Supplier<String> page) {
        if (target != null) {
            throw Aside.unsupported("a target");
        }
        return cut(Redactor.of(caller.environment()).mask(page.get()), all);
    }

    static Passage of(Page page, String text, boolean all) {
        return cut(page.redactor().mask(text), all);
    }

    private static Passage cut(String masked, boolean all) {
        int length = masked.codePointCount(0, masked.length());
        return all || length <= BUDGET
                ? new Passage(masked, 0)
                : new Passage(masked.substring(0, masked.offsetByCodePoints(0, BUDGET)), length - BUDGET);
    }

    @Override
    public String text() {
        return Console.printable(value)
                + (omittedCharacters == 0
                        ? ""
                        : "\n… " + Names.count(omittedCharacters, "more character") + ": use --all to see everything");
    }
}
