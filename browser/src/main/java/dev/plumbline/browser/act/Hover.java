package dev.plumbline.browser.act;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;

/** Rests the pointer on an element, which may be disabled. */
public final class Hover implements Action {
    @Override
    public Attempt attempt(Page page, Element element, Deadline deadline) {
        try (var aim = new Aim(element, "aimHover", deadline)) {
            return aim.obstacle().orElseGet(() -> {
                new Input(page).move(aim.point()).await(deadline);
                return Attempts.orGiveUp(() -> element.world().call("missedHover", deadline))
                        .flatMap(Attempt::obstacle)
                        .orElse(new Attempt.Done(element, aim.label()));
            });
        }
    }

    @Override
    public String confirm(Attempt.Done done, Deadline deadline) {
        return "hovering over " + done.label();
    }
}
