package dev.plumbline.core;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reaches the person behind an agent host, with forms that its model cannot fill in. */
public interface Forms {
    /**
     * One thing to fill in. With {@code choices} it must be answered with one of them; without, it takes any text or none.
     *
     * @param proposed what the field holds at first
     */
    record Field(
            String name,
            String label,
            List<String> choices,
            @Nullable String proposed) {}

    /** The answers by name, once they are given. Empty if the person declined or closed the form. */
    Optional<Map<String, String>> ask(String message, List<Field> fields);
}
