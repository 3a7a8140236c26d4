package dev.plumbline.browser.guard;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the sums of money in a page's text. */
final class Amounts {
    private static final String UNIT = "\\p{Sc}|USD|EUR|GBP|RUB|CNY|RMB|KRW|JPY|CHF|CAD|AUD|INR|BTC";
    private static final Pattern AMOUNT =
            Pattern.compile("(?:" + UNIT + ")\\h?\\d|\\d\\h?(?:" + UNIT + "|руб|р\\.|元|円|원)");
    private static final int MOST_LINES = 6;

    private Amounts() {}

    static boolean occurIn(String text) {
        return AMOUNT.matcher(text).find();
    }

    /** The lines that state a total, with a label that stands on the line before. Failing those, any with a sum. */
    static List<String> linesOf(String text, Terms totals) {
        List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
        List<String> any = new ArrayList<>();
        List<String> stated = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (occurIn(line)) {
                any.add(line);
                if (totals.occurIn(Wording.of(line))) {
                    stated.add(line);
                } else if (i > 0 && !occurIn(lines.get(i - 1)) && totals.occurIn(Wording.of(lines.get(i - 1)))) {
                    stated.add(lines.get(i - 1) + " " + line);
                }
            }
        }
        return (stated.isEmpty() ? any : stated)
                .stream().distinct().limit(MOST_LINES).toList();
    }
}
