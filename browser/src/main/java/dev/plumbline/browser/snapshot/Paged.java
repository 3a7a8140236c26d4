package dev.plumbline.browser.snapshot;

import dev.plumbline.core.PlumbException;
import java.util.ArrayList;
import java.util.List;

/** One of the pages that some lines make. Together they hold every character: a line too long for one is split. */
public record Paged(String text, int page, int pages) {
    /** In characters: about 5,000 tokens. */
    public static final int BUDGET = 20_000;

    public static Paged whole(List<String> lines) {
        return new Paged(String.join("\n", lines), 1, 1);
    }

    /** Pages count from 1. */
    public static Paged of(List<String> lines, int page, int budget) {
        String all = String.join("\n", lines);
        List<String> pages = new ArrayList<>();
        int start = 0;
        while (all.length() - start > budget) {
            String room = all.substring(start, start + budget + 1);
            int lineEnd = room.lastIndexOf('\n');
            // A huge paragraph is not put off to the next page, which would leave this one almost empty.
            boolean wholeLines = lineEnd > budget / 2;
            int end = wholeLines ? lineEnd : budget - (Character.isLowSurrogate(room.charAt(budget)) ? 1 : 0);
            pages.add(room.substring(0, end));
            start += wholeLines ? end + 1 : end;
        }
        pages.add(all.substring(start));
        if (page > pages.size()) {
            throw new PlumbException(
                    "BROWSER_PAGE_PAST_END",
                    "There is no page " + page + ": the last is " + pages.size() + ".",
                    "Leave out --page to start from the first.");
        }
        return new Paged(pages.get(page - 1), page, pages.size());
    }

    public boolean isLast() {
        return page == pages;
    }
}
