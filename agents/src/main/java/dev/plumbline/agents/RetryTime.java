package dev.plumbline.agents;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds, in an agent's message, when a limit is lifted. */
final class RetryTime {
    private static final Pattern DELAY =
            Pattern.compile("(?i)(?:try again|retry) (?:in|after) (\\d{1,6}(?:\\.\\d{1,9})?) ?(ms|s|m|h)");

    /** Codex gives local time, cut to the minute, and leaves out today's date. */
    private static final Pattern CLOCK =
            Pattern.compile("[Tt]ry again at (?:(\\w{3} \\d\\d?)(?:st|nd|rd|th)?(, \\d{4}) )?(\\d\\d?:\\d\\d [AP]M)");

    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("MMM d, yyyy", Locale.US);
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("h:mm a", Locale.US);

    private RetryTime() {}

    /** In seconds since 1970; null if the message does not tell. */
    static @Nullable Long in(String message, ZonedDateTime now) {
        Matcher delay = DELAY.matcher(message);
        if (delay.find()) {
            double unit = switch (delay.group(2).toLowerCase(Locale.ROOT)) {
                case "ms" -> 0.001;
                case "s" -> 1;
                case "m" -> 60;
                default -> 3600;
            };
            return now.toEpochSecond() + (long) Math.ceil(Double.parseDouble(delay.group(1)) * unit);
        }
        Matcher clock = CLOCK.matcher(message);
        if (!clock.find()) {
            return null;
        }
        try {
            LocalDate day =
                    clock.group(1) == null ? now.toLocalDate() : LocalDate.parse(clock.group(1) + clock.group(2), DAY);
            return ZonedDateTime.of(day, LocalTime.parse(clock.group(3), TIME), now.getZone())
                    .plusMinutes(1)
                    .toEpochSecond();
        } catch (DateTimeException e) {
            return null;
        }
    }
}
