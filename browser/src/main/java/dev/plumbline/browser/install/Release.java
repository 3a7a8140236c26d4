package dev.plumbline.browser.install;

import dev.plumbline.core.Names;
import dev.plumbline.core.data.Records;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One build of a browser: a whole version of Chrome, or a revision of Chromium. */
public record Release(Product browser, String build) {
    private static final Pattern FOLDER =
            Pattern.compile("(chrome|chrome-headless-shell|chromium)-(\\d+(?:\\.\\d+){0,3})");

    static Optional<Release> ofFolder(String name) {
        Matcher parts = FOLDER.matcher(name);
        return parts.matches()
                ? Optional.of(new Release((Product) Records.scalar(Product.class, parts.group(1)), parts.group(2)))
                : Optional.empty();
    }

    String folder() {
        return Names.of(browser) + "-" + build;
    }

    public String label() {
        return Names.of(browser) + " " + build;
    }
}
