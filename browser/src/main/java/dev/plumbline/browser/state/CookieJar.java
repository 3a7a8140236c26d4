package dev.plumbline.browser.state;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.core.Deadline;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** All cookies of a browser. */
public record CookieJar(Channel browser) {
    public static CookieJar of(Browser browser) {
        browser.requireOwn("the cookies");
        return new CookieJar(browser.channel());
    }

    public List<Cookie> list(Deadline deadline) {
        return browser.call("Storage.getCookies", Map.of(), deadline)
                .path("cookies")
                .valueStream()
                .map(Cookie::fromChrome)
                .sorted(Comparator.comparing(Cookie::place).thenComparing(Cookie::name))
                .toList();
    }

    /** Gives those that Chrome did not take, which it does not always say. */
    public List<Cookie> set(List<Cookie> cookies, Deadline deadline) {
        // One a call, since a bad one fails all that are sent with it.
        cookies.stream().map(cookie -> send(cookie.forChrome())).toList().forEach(deadline::completes);
        Set<List<String>> present =
                list(deadline).stream().map(CookieJar::essence).collect(Collectors.toSet());
        return cookies.stream()
                .filter(cookie -> !present.contains(essence(cookie)))
                .toList();
    }

    /** Counts the cookies that are gone. */
    public int remove(Predicate<Cookie> chosen, Deadline deadline) {
        List<Cookie> doomed = list(deadline).stream().filter(chosen).toList();
        // As a server does it: by a date in the past.
        doomed.stream()
                .map(cookie -> send(cookie.forChrome().put("expires", 1)))
                .toList()
                .forEach(deadline::completes);
        return doomed.size() - (int) list(deadline).stream().filter(chosen).count();
    }

    private CompletableFuture<JsonNode> send(ObjectNode cookie) {
        return browser.send("Storage.setCookies", Map.of("cookies", List.of(cookie)));
    }

    /** Chrome drops the dot before an IP address or a name such as localhost. */
    private static List<String> essence(Cookie cookie) {
        return List.of(cookie.name(), cookie.value(), cookie.place().replaceFirst("^\\.", ""));
    }
}
