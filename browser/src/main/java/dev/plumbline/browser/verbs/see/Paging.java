package dev.plumbline.browser.verbs.see;

import dev.plumbline.browser.snapshot.Paged;
import dev.plumbline.core.command.Option;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The options that choose how much of a long answer is shown. */
public record Paging(
        @Option("Which part of a long answer to show, from 1") @Nullable
        Integer page,

        @Option("Show all of a long answer at once") boolean all) {
    public Paging {
        if (page != null && page < 1) {
            throw new IllegalArgumentException("PAGE counts from 1.");
        }
        if (page != null && all) {
            throw new IllegalArgumentException("Give --page or --all, not both.");
        }
    }

    Paged of(List<String> lines) {
        return all ? Paged.whole(lines) : Paged.of(lines, page == null ? 1 : page, Paged.BUDGET);
    }

    /** The line that ends one page of several. */
    static String footer(int page, int pages) {
        if (page == pages) {
            return pages == 1 ? "" : "\n(page " + page + " of " + pages + ")";
        }
        return "\n… page " + page + " of " + pages + ": repeat with --page " + (page + 1)
                + " for the next, or --all for everything";
    }
}
