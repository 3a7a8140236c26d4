package dev.plumbline.browser.guard;

import dev.plumbline.browser.condition.SignInWall;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import dev.plumbline.core.data.Json;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Tells a page that turns a program away: with a CAPTCHA, a demand to sign in, an identity check or a refusal. */
record Walls(Rules rules) {
    private static final Set<Integer> REFUSALS = Set.of(403, 429, 451);
    private static final int LONGEST_QUOTE = 200;

    /**
     * The wall that the tab shows, if any.
     *
     * @param askedUrl where the tab was sent, if it has a new document or address
     * @param signingIn whether the command asked for a sign-in form, which is then no wall
     */
    Optional<Stop> find(Page page, Optional<String> askedUrl, boolean signingIn, Deadline deadline) {
        JsonNode face = page.mainFrame().world(deadline).call("face", deadline, rules.widgets);
        String text = face.path("text").asString("");
        var signIn = new SignInWall(page, askedUrl.orElseGet(page.mainFrame()::url));
        boolean wanted = signingIn || signIn.asksForSignInPage();
        if (face.path("widget").asBoolean(false)) {
            return stop(Reason.CAPTCHA_DETECTED, page, "it shows a CAPTCHA");
        }
        Optional<Stop> worded = rules.all
                .reasons(Rules.Place.PAGES, Wording.of(text))
                .filter(reason -> !reason.isApprovable() && !(wanted && reason == Reason.AUTH_REQUIRED))
                .findFirst()
                .flatMap(reason -> stop(
                        reason, page, "it says " + Json.compact(Names.shortened(page.printable(text), LONGEST_QUOTE))));
        if (worded.isPresent() || askedUrl.isEmpty()) {
            return worded;
        }
        Optional<String> demand =
                wanted ? Optional.empty() : signIn.demand(face.path("short").asBoolean(false), deadline);
        int status = face.path("status").asInt(0);
        return demand.flatMap(why -> stop(Reason.AUTH_REQUIRED, page, why))
                .or(() -> REFUSALS.contains(status)
                        ? stop(Reason.BLOCKED, page, "it answers " + status)
                        : Optional.empty());
    }

    private static Optional<Stop> stop(Reason reason, Page page, String evidence) {
        return Optional.of(new Stop(reason, Stop.siteOf(page.mainFrame().url()), "a page", List.of(evidence), ""));
    }
}
