package dev.plumbline.browser.condition;

import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.locate.Locator;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.network.Exchange;
import dev.plumbline.browser.network.Origins;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.read.VisibleText;
import dev.plumbline.core.Deadline;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Tells whether a tab shows a demand to sign in, in place of the page that was asked for. */
public record SignInWall(Page page, String askedUrl) {
    /** Words for a page that is meant to have a password field. */
    private static final Pattern ABOUT_SIGNING_IN = Pattern.compile(
            "(?i)(?<![a-z])(?:(?:log|sign)[-_ ]?(?:in|on|up|out)|o?auth2?|authenticate|authorize|sso|register|password)(?![a-z])|sessions?/new");

    private static final Target PASSWORD = Target.parse("input[type=password]");
    private static final Target OLD_PASSWORD = Target.parse("input[type=password]:not([autocomplete~=new-password])");

    /** A page with more text than this has content of its own, and a sign-in box beside it. */
    private static final int MOST_TEXT = 1000;

    private static final Set<Integer> REFUSALS = Set.of(401, 403);

    public static boolean isAboutSigningIn(String text) {
        return ABOUT_SIGNING_IN.matcher(text).find();
    }

    /** Why the page cannot be seen, or not all of it; empty for a sign-in page that was asked for. */
    public Optional<String> reason(Deadline deadline) {
        return inPlaceOfPage(deadline).or(() -> asksForSignInPage() ? Optional.empty() : refusal(_ -> true, REFUSALS));
    }

    /** Like {@link #reason}, but a page whose own requests are refused still counts as seen. */
    public Optional<String> inPlaceOfPage(Deadline deadline) {
        String shown = page.mainFrame().url();
        Optional<String> origin = Origins.of(shown);
        if (origin.isPresent() && !origin.equals(Origins.of(askedUrl))) {
            return Optional.of("it leads to another site, " + origin.get());
        }
        if (asksForSignInPage()) {
            return Optional.empty();
        }
        if (isAboutSigningIn(route(shown))) {
            return Optional.of("it leads to " + page.printable(route(shown)));
        }
        return refusal(url -> url.equals(shown.replaceFirst("#.*", "")), REFUSALS)
                .or(() -> passwordForm(deadline));
    }

    /**
     * For a page of any site, where a move to another one or a 403 says nothing of signing in.
     *
     * @param little whether the page has too little text to be anything but a wall
     */
    public Optional<String> demand(boolean little, Deadline deadline) {
        String shown = page.mainFrame().url();
        if (little && isAboutSigningIn(route(shown))) {
            return Optional.of("it leads to " + page.printable(route(shown)));
        }
        return refusal(url -> url.equals(shown.replaceFirst("#.*", "")), Set.of(401))
                .or(() -> little ? passwordForm(deadline) : Optional.empty());
    }

    public boolean asksForSignInPage() {
        return isAboutSigningIn(route(askedUrl));
    }

    /** A request that went through on a later try, as after a token's refresh, is not refused. */
    private Optional<String> refusal(Predicate<String> ofUrl, Set<Integer> statuses) {
        Map<String, Exchange> latest = new LinkedHashMap<>();
        page.network().log().sinceGoto().exchanges().forEach(exchange -> latest.put(exchange.url(), exchange));
        return latest.values().stream()
                .filter(exchange -> ofUrl.test(exchange.url()) && statuses.contains(exchange.status()))
                .findFirst()
                .map(exchange -> page.printable(route(exchange.url())) + " answers " + exchange.status());
    }

    private Optional<String> passwordForm(Deadline deadline) {
        return isPasswordForm(deadline) ? Optional.of("it shows only a password form") : Optional.empty();
    }

    /** A form that sets a password has several such fields, or says so. */
    private boolean isPasswordForm(Deadline deadline) {
        return Locator.count(page, PASSWORD, true, deadline) == 1
                && Locator.count(page, OLD_PASSWORD, true, deadline) == 1
                && page.read(world -> VisibleText.of(page, Element.root(world), deadline), deadline)
                                .orElse("")
                                .length()
                        <= MOST_TEXT;
    }

    /** With the fragment, where single-page apps keep their routes, and without queries, which name other pages. */
    private static String route(String url) {
        return url.replaceFirst("^\\w+://[^/?#]*", "").replaceAll("\\?[^#]*", "");
    }
}
