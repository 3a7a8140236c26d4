package dev.plumbline.specs.plan;

import java.util.regex.Pattern;

/** Tells code that a plan dictates from the commands that it runs. */
final class SuppliedCode {
    private static final Pattern COMMANDS = Pattern.compile("[`~]++(?:bash|sh|shell|console|text)?\\h*+\\R");

    private SuppliedCode() {}

    static boolean isIn(Passage task) {
        return task.code().stream()
                .anyMatch(code -> !COMMANDS.matcher(code.text()).lookingAt());
    }
}
