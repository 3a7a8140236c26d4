package dev.plumbline.browser.picture;

import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** A rectangle in CSS pixels. */
public record Box(double x, double y, double width, double height) {
    static Box of(JsonNode box) {
        return new Box(
                box.path("x").asDouble(),
                box.path("y").asDouble(),
                box.path("width").asDouble(),
                box.path("height").asDouble());
    }

    Box moved(double right, double down) {
        return new Box(x + right, y + down, width, height);
    }

    Box scaled(double factor) {
        return new Box(x * factor, y * factor, width * factor, height * factor);
    }

    /** The part that lies in the other box, if any does. */
    Optional<Box> within(Box other) {
        double left = Math.max(x, other.x);
        double top = Math.max(y, other.y);
        double right = Math.min(x + width, other.x + other.width);
        double bottom = Math.min(y + height, other.y + other.height);
        return right > left && bottom > top
                ? Optional.of(new Box(left, top, right - left, bottom - top))
                : Optional.empty();
    }

    /** Grown to whole pixels. */
    Box rounded() {
        double left = Math.floor(x);
        double top = Math.floor(y);
        return new Box(left, top, Math.ceil(x + width) - left, Math.ceil(y + height) - top);
    }

    boolean encloses(Box other) {
        return other.x >= x
                && other.y >= y
                && other.x + other.width <= x + width
                && other.y + other.height <= y + height;
    }
}
