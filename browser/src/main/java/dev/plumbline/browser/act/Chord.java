package dev.plumbline.browser.act;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A key with the modifiers held for it, such as {@code Control+Shift+z}. */
public final class Chord {
    /** A plus that ends the chord is the key itself. */
    private static final Pattern JOINT = Pattern.compile("(?<=[^+])\\+(?=.)");

    /** On macOS these belong to the browser's menu, which key events never reach. */
    private static final Map<String, String> EDITING =
            Map.of("KeyA", "selectAll", "KeyC", "copy", "KeyX", "cut", "KeyV", "paste", "KeyZ", "undo");

    private final List<Modifier> held;
    private final Key key;

    private Chord(List<Modifier> held, Key key) {
        this.held = held;
        this.key = key;
    }

    public static Chord parse(String typed) {
        List<String> parts = List.of(JOINT.split(typed, -1));
        List<Modifier> held = parts.subList(0, parts.size() - 1).stream()
                .map(Modifier::parse)
                .distinct()
                .toList();
        String last = parts.getLast();
        // People write Control+A for the key that has an A on it.
        Key key = Key.parse(!held.isEmpty() && last.matches("[A-Z]") ? last.toLowerCase(Locale.ROOT) : last);
        return new Chord(held, held.contains(Modifier.SHIFT) ? key.shifted() : key);
    }

    static Chord typing(int character) {
        return new Chord(List.of(), Key.typing(character));
    }

    /** Whether it is a plain character, which may be part of a password. */
    boolean isCharacter() {
        return key.text().equals(key.name()) && !isShortcut();
    }

    void press(Page page, Deadline deadline) {
        var input = new Input(page);
        input.holding(held, () -> {
            int bits = Modifier.bits(held) | (key.needsShift() ? Modifier.SHIFT.bit : 0);
            input.keyDown(key, bits, isShortcut() ? "" : key.text(), commands());
            input.keyUp(key, bits);
        });
        input.await(deadline);
    }

    @Override
    public String toString() {
        return Stream.concat(held.stream().map(Modifier::key), Stream.of(key))
                .map(each -> each.name().isBlank() ? each.code() : each.name())
                .collect(joining("+"));
    }

    private boolean isShortcut() {
        return held.stream().anyMatch(modifier -> modifier != Modifier.SHIFT);
    }

    private List<String> commands() {
        String command = EDITING.get(key.code());
        if (command == null || held.contains(Modifier.ALT) || !isShortcut()) {
            return List.of();
        }
        if (held.contains(Modifier.SHIFT)) {
            return command.equals("undo") ? List.of("redo") : List.of();
        }
        return List.of(command);
    }
}
