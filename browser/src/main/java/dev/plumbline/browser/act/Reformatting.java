package dev.plumbline.browser.act;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells a field that only dresses its text up, as a phone mask does, from one that lost or changed some of it. */
final class Reformatting {
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\u200B\\uFEFF]");
    private static final Pattern DRESSING = Pattern.compile("[-()./,:_+%\\p{Sc}]");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,30}(\\.\\d{1,30})?");
    private static final Pattern AROUND_NUMBER = Pattern.compile("\\p{Sc}|%|,(?=\\d{3})");

    private Reformatting() {}

    static boolean explains(String typed, String shown) {
        String wanted = remove(SPACE, typed).toLowerCase(Locale.ROOT);
        String got = remove(SPACE, shown).toLowerCase(Locale.ROOT);
        if (wanted.equals(got)) {
            return true;
        }
        // In a number the sign and the point carry meaning.
        String wantedNumber = remove(AROUND_NUMBER, wanted);
        String gotNumber = remove(AROUND_NUMBER, got);
        if (NUMBER.matcher(wantedNumber).matches() && NUMBER.matcher(gotNumber).matches()) {
            return new BigDecimal(wantedNumber).compareTo(new BigDecimal(gotNumber)) == 0;
        }
        // A mask adds or swaps punctuation; a filter only drops it.
        boolean onlyDropped = got.chars().allMatch(each -> wanted.indexOf(each) >= 0) && got.length() < wanted.length();
        return !onlyDropped && remove(DRESSING, wanted).equals(remove(DRESSING, got));
    }

    private static String remove(Pattern pattern, String text) {
        return pattern.matcher(text).replaceAll("");
    }
}
