package dev.plumbline.browser.script;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of a batch as words. Quotes work as in a shell, and the only thing expanded is a secret's variable, outside
 * single quotes. A backslash escapes only inside double quotes, so paths and patterns need no doubling.
 */
public final class Words {
    static final String SECRET_PREFIX = "PLUMB_SECRET_";

    private static final Pattern VARIABLE = Pattern.compile("\\$\\{(" + SECRET_PREFIX + "\\w+)}");
    private static final Pattern PLAIN = Pattern.compile("[^\\s\\p{Z}\\p{Cntrl}'\"\\\\$]+");
    private static final Pattern ONLY_VARIABLE = Pattern.compile("(--[\\w-]+=)?\0(\\w+)");
    private static final String ESCAPES = "nrt\"\\$";
    private static final String ESCAPED = "\n\r\t\"\\$";

    private Words() {}

    /**
     * Splits a line.
     *
     * @throws IllegalArgumentException if a quote is left open
     */
    public static List<String> split(String line, UnaryOperator<String> variables) {
        List<String> words = new ArrayList<>();
        Matcher variable = VARIABLE.matcher(line);
        StringBuilder word = null;
        char quote = 0;
        for (int i = 0; i < line.length(); i++) {
            char next = line.charAt(i);
            if (quote == 0 && (Character.isWhitespace(next) || Character.isSpaceChar(next))) {
                Optional.ofNullable(word).map(Object::toString).ifPresent(words::add);
                word = null;
                continue;
            }
            word = requireNonNullElse(word, new StringBuilder());
            int escape =
                    quote == '"' && next == '\\' && i + 1 < line.length() ? ESCAPES.indexOf(line.charAt(i + 1)) : -1;
            if (escape >= 0) {
                word.append(ESCAPED.charAt(escape));
                i++;
            } else if (quote == 0 ? next == '"' || next == '\'' : next == quote) {
                quote = quote == 0 ? next : 0;
            } else if (quote != '\''
                    && next == '$'
                    && variable.region(i, line.length()).lookingAt()) {
                word.append(variables.apply(variable.group(1)));
                i = variable.end() - 1;
            } else {
                word.append(next);
            }
        }
        if (quote != 0) {
            throw new IllegalArgumentException("A " + quote + " quote is not closed.");
        }
        Optional.ofNullable(word).map(Object::toString).ifPresent(words::add);
        return words;
    }

    /** Stands for a secret among the words given to {@link #join}. No argument can hold a NUL, so none looks like it. */
    static String secret(int number) {
        return "\0" + SECRET_PREFIX + number;
    }

    static String join(List<String> words) {
        return words.stream().map(Words::quote).collect(joining(" "));
    }

    private static String quote(String word) {
        Matcher secret = ONLY_VARIABLE.matcher(word);
        if (secret.matches()) {
            return secret.replaceFirst("$1\\${$2}");
        }
        if (PLAIN.matcher(word).matches()) {
            return word;
        }
        if (word.chars().noneMatch(each -> each == '\'' || each == '\n' || each == '\r')) {
            return "'" + word + "'";
        }
        var quoted = new StringBuilder("\"");
        word.chars()
                .forEach(each -> quoted.append(
                        ESCAPED.indexOf(each) < 0
                                ? String.valueOf((char) each)
                                : "\\" + ESCAPES.charAt(ESCAPED.indexOf(each))));
        return quoted + "\"";
    }
}
