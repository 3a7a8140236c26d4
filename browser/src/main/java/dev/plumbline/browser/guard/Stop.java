package dev.plumbline.browser.guard;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.network.Origins;
import dev.plumbline.core.Redactor;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What a person is shown. All but {@code exact} is fit to print.
 *
 * @param details amounts, fields or a payload, a line each
 * @param exact what else an approval depends on, such as the secrets that the details mask
 */
record Stop(Reason reason, String site, String action, List<String> details, String exact) {
    /** Also masked under a name that says nothing. */
    private static final Pattern CARD_NUMBER = Pattern.compile("(?<![\\d.])[2-6]\\d{3}(?:[ +-]?\\d){11,12}(?!\\d)");

    Stop {
        details = details.stream()
                .map(line -> CARD_NUMBER.matcher(line).replaceAll(Redactor.MASK))
                .toList();
    }

    static String siteOf(String url) {
        return Origins.of(url).orElse("a page with no site");
    }

    String text() {
        return action + " on " + site
                + details.stream().map(line -> "\n  " + line).collect(joining());
    }
}
