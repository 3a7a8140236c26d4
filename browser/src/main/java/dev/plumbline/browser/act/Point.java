package dev.plumbline.browser.act;

import dev.plumbline.core.PlumbException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** A place in the tab's viewport, or a distance, in CSS pixels. */
public record Point(double x, double y) {
    private static final Pattern PAIR = Pattern.compile("(-?\\d{1,6}(?:\\.\\d+)?) *, *(-?\\d{1,6}(?:\\.\\d+)?)");

    public static Point parse(String typed) {
        Matcher pair = PAIR.matcher(typed.strip());
        if (!pair.matches()) {
            throw PlumbException.usage("BAD_USAGE", "'" + typed + "' is not a pair of pixels.", "Write it as 120,45.");
        }
        return new Point(Double.parseDouble(pair.group(1)), Double.parseDouble(pair.group(2)));
    }

    static Point of(JsonNode answer) {
        return new Point(answer.path("x").asDouble(), answer.path("y").asDouble());
    }

    Point plus(Point distance) {
        return new Point(x + distance.x, y + distance.y);
    }

    Point towards(Point goal, double part) {
        return new Point(x + (goal.x - x) * part, y + (goal.y - y) * part);
    }

    String text() {
        return Math.round(x) + "," + Math.round(y);
    }
}
