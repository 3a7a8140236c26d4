package dev.plumbline.browser.act;

import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** A key that is held during a click or another key. */
public enum Modifier {
    ALT(1, 18),
    CONTROL(2, 17),
    META(4, 91),
    SHIFT(8, 16);

    /** The one that editing shortcuts use on this system. */
    static final Modifier PRIMARY = System.getProperty("os.name").startsWith("Mac") ? META : CONTROL;

    final int bit;
    private final int number;

    Modifier(int bit, int number) {
        this.bit = bit;
        this.number = number;
    }

    public static Modifier parse(String name) {
        return find(name)
                .orElseThrow(() -> PlumbException.usage(
                        Key.UNKNOWN, "'" + name + "' is not a modifier.", "Use Control, Shift, Alt, Meta or Mod."));
    }

    static Optional<Modifier> find(String name) {
        return Optional.ofNullable(
                switch (name.toLowerCase(Locale.ROOT)) {
                    case "alt", "option" -> ALT;
                    case "control", "ctrl" -> CONTROL;
                    case "meta", "cmd", "command" -> META;
                    case "shift" -> SHIFT;
                    case "mod", "controlormeta" -> PRIMARY;
                    default -> null;
                });
    }

    Key key() {
        String name = name().charAt(0) + Names.of(this).substring(1);
        return new Key(name, name + "Left", number, "");
    }

    static int bits(Collection<Modifier> held) {
        return held.stream().mapToInt(each -> each.bit).reduce(0, (all, bit) -> all | bit);
    }
}
