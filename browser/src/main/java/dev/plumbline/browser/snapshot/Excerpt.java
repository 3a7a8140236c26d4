package dev.plumbline.browser.snapshot;

import dev.plumbline.browser.journal.PageText;
import java.util.ArrayList;
import java.util.List;

/** The first lines that fit a number of characters, and how many lines were left out or cut. */
public record Excerpt(List<String> lines, int omitted) {
    private static final int SHORTEST_CUT = 200;

    public static Excerpt of(List<String> all, int budget) {
        int left = budget;
        int whole = 0;
        while (whole < all.size() && all.get(whole).length() < left) {
            left -= all.get(whole++).length() + 1;
        }
        List<String> shown = new ArrayList<>(all.subList(0, whole));
        // One huge paragraph would otherwise leave nothing to see.
        if (whole < all.size() && left > SHORTEST_CUT) {
            shown.add(PageText.line(all.get(whole), left - 2));
        }
        return new Excerpt(shown, all.size() - whole);
    }
}
