package dev.plumbline.browser.act;

import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A key of the US layout, or a character beyond it.
 *
 * @param name as in {@code KeyboardEvent.key}
 * @param code as in {@code KeyboardEvent.code}
 * @param number as in {@code KeyboardEvent.keyCode}
 * @param text what it types
 */
record Key(String name, String code, int number, String text) {
    static final String UNKNOWN = "BROWSER_KEY_UNKNOWN";

    private static final String PLAIN = "abcdefghijklmnopqrstuvwxyz0123456789;=,-./`[\\]'";
    private static final String SHIFTED = "ABCDEFGHIJKLMNOPQRSTUVWXYZ)!@#$%^&*(:+<_>?~{|}\"";
    private static final List<String> PUNCTUATION = List.of(
            "Semicolon Equal Comma Minus Period Slash Backquote BracketLeft Backslash BracketRight Quote".split(" "));
    private static final List<Integer> PUNCTUATION_NUMBERS =
            List.of(186, 187, 188, 189, 190, 191, 192, 219, 220, 221, 222);
    private static final Map<String, String> ALIASES = Map.of(
            "return",
            "enter",
            "esc",
            "escape",
            "del",
            "delete",
            "up",
            "arrowup",
            "down",
            "arrowdown",
            "left",
            "arrowleft",
            "right",
            "arrowright");

    private static final Key ENTER = new Key("Enter", "Enter", 13, "\r");
    private static final Key SPACE = new Key(" ", "Space", 32, " ");
    private static final Key TAB = silent("Tab", 9);
    private static final List<Key> NAMED = Stream.concat(
                    Stream.of(
                            ENTER,
                            SPACE,
                            TAB,
                            silent("Backspace", 8),
                            silent("Escape", 27),
                            silent("PageUp", 33),
                            silent("PageDown", 34),
                            silent("End", 35),
                            silent("Home", 36),
                            silent("ArrowLeft", 37),
                            silent("ArrowUp", 38),
                            silent("ArrowRight", 39),
                            silent("ArrowDown", 40),
                            silent("Insert", 45),
                            silent("Delete", 46),
                            silent("ContextMenu", 93)),
                    IntStream.rangeClosed(1, 12).mapToObj(index -> silent("F" + index, 111 + index)))
            .toList();

    /** One character, a key's name or its code, in any letter case. */
    static Key parse(String typed) {
        if (typed.codePointCount(0, typed.length()) == 1) {
            return typing(typed.codePointAt(0));
        }
        String code = ALIASES.getOrDefault(typed.toLowerCase(Locale.ROOT), typed);
        return Stream.concat(NAMED.stream(), PLAIN.chars().mapToObj(Key::typing))
                .filter(key -> key.code.equalsIgnoreCase(code))
                .findFirst()
                .or(() -> Modifier.find(typed).map(Modifier::key))
                .orElseThrow(() -> PlumbException.usage(
                        UNKNOWN,
                        "'" + typed + "' is not a key.",
                        Names.suggest(typed, NAMED.stream().map(Key::code).toList()) + " For text, use 'type'."));
    }

    static Key typing(int character) {
        return switch (character) {
            case '\n' -> ENTER;
            case '\t' -> TAB;
            case ' ' -> SPACE;
            default -> printable(Character.toString(character));
        };
    }

    boolean needsShift() {
        return name.length() == 1 && SHIFTED.contains(name);
    }

    Key shifted() {
        int index = name.length() == 1 ? PLAIN.indexOf(name) : -1;
        return index < 0 ? this : typing(SHIFTED.charAt(index));
    }

    private static Key printable(String text) {
        int index = Math.max(PLAIN.indexOf(text), SHIFTED.indexOf(text));
        if (index < 0) {
            return new Key(text, "", 0, text);
        }
        int punctuation = index - PLAIN.indexOf(';');
        if (punctuation >= 0) {
            return new Key(text, PUNCTUATION.get(punctuation), PUNCTUATION_NUMBERS.get(punctuation), text);
        }
        char cap = Character.toUpperCase(PLAIN.charAt(index));
        return new Key(text, (Character.isDigit(cap) ? "Digit" : "Key") + cap, cap, text);
    }

    private static Key silent(String name, int number) {
        return new Key(name, name, number, "");
    }
}
