package dev.plumbline.core;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the secrets that nobody told the {@link Redactor} of, by the names that they stand under. */
final class SecretFields {
    private static final Pattern WORD_BREAK = Pattern.compile("%\\p{XDigit}{2}|\\W|(?<=[a-z])(?=[A-Z])");

    /** Secret as a field or a parameter, though too common in the names of variables. */
    private static final Pattern SECRET = Pattern.compile("(?i)(?:(?:^|_)(?:auth|jwt|pwd?|pass(?:code|phrase)|otp|pin"
            + "|sid|sig|signature|[cx]srf|cv[cv]|card_?number|assertion|verifier|saml_?response)|sess(?:ion)?_?id)_?$");

    /** Secret only if the value looks it: {@code code=US} is none, and OAuth's {@code code} is one. */
    private static final Pattern SUSPECT = Pattern.compile("(?i)(?:^|_)(?:code|key|session|ticket)_?$");

    private static final Pattern RANDOM = Pattern.compile("(?=\\D*+\\d)(?=[^a-zA-Z]*+[a-zA-Z])[\\w.~+/=%:|-]{12,}+");
    private static final Pattern WEB_TOKEN = Pattern.compile("(?<![\\w-])eyJ[\\w-]{5,}+\\.[\\w-]{2,}+\\.[\\w-]*+");

    /** In a script or an attribute, as in {@code token: 'abc'}. */
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?<![\\w$-])([\\w$-]{1,80}+)'? ?[:=] ?(['\"])((?:(?!\\2)[^\\\\\\s<>]| ){1,2000}+)(?=\\2)");

    private static final String PARAMETER = "([\\w.%\\[\\]-]{1,80}+)=";
    private static final String FIELD = "([\\w.:$@\\[\\] -]{1,80}+)";

    /** A value that starts with $ or a brace is a placeholder in source code. */
    private static final String URL_VALUE = "(?![${])[^&#\\s\"<>\\\\]++";

    private static final String ENCODED_URL_VALUE = "(?:(?!%26)[^&#\\s\"<>\\\\])++";

    private static final List<Form> IN_URLS = List.of(
            new Form("?", PARAMETER, URL_VALUE),
            new Form("&", "(?:amp;)?" + PARAMETER, URL_VALUE),
            new Form("#", PARAMETER, URL_VALUE),
            new Form(";", "(jsessionid)=", "[\\w.-]++"),
            new Form("%3F", "(\\w{1,80}+)%3D", ENCODED_URL_VALUE),
            new Form("%26", "(\\w{1,80}+)%3D", ENCODED_URL_VALUE));

    private static final List<Form> IN_DATA = List.of(
            // JSON: a string, then a number or a flat list, then a string in JSON that is itself in a string.
            new Form("\"", FIELD + "\"\\s*+:\\s*+\"", "(?:[^\"\\\\]++|\\\\.)++"),
            new Form("\"", FIELD + "\"\\s*+:\\s*+(?=[\\d\\[])", "[\\d.]++|\\[[^\\[\\]{]++]", '"' + Redactor.MASK + '"'),
            new Form("\\\"", FIELD + "\\\\\"\\s*+:\\s*+\\\\\"", "(?:[^\"\\\\]++|\\\\{3}\"|\\\\[^\"])++"),
            new Form("\\u0026", PARAMETER, URL_VALUE),
            // A multipart form, an input or meta element, and XML.
            new Form("name=\"", FIELD + "\"\r\n\r\n", "[^\r]++"),
            new Form("name=\"", FIELD + "\"[^<>]{0,200}?\\b(?:value|content)=\"", "[^\"]++"),
            new Form("<", "([\\w:.-]{1,80}+)>", "[^<]++"));

    /** One way to write a named value: a fixed start, which is quick to find, a label with the name, and the value. */
    private record Form(String start, Pattern label, Pattern value, String replacement) {
        Form(String start, String label, String value) {
            this(start, label, value, Redactor.MASK);
        }

        Form(String start, String label, String value, String replacement) {
            this(start, Pattern.compile(label), Pattern.compile(value), replacement);
        }

        String mask(String text) {
            var masked = new StringBuilder();
            int copied = 0;
            for (int at = text.indexOf(start); at >= 0; at = text.indexOf(start, at)) {
                at += start.length();
                Matcher named = label.matcher(text).region(at, text.length());
                if (named.lookingAt() && mayBeSecret(named.group(1))) {
                    Matcher found = value.matcher(text).region(named.end(), text.length());
                    if (found.lookingAt()) {
                        if (isSecret(named.group(1), found.group())) {
                            masked.append(text, copied, found.start()).append(replacement);
                            copied = found.end();
                        }
                        at = found.end();
                    }
                }
            }
            return copied == 0
                    ? text
                    : masked.append(text, copied, text.length()).toString();
        }
    }

    private SecretFields() {}

    static String maskInUrls(String text) {
        return mask(IN_URLS, text);
    }

    static String maskInData(String text) {
        // The & gives the first field of a form the start that the others have.
        String masked = mask(IN_DATA, maskInUrls("&" + text).substring(1));
        masked = ASSIGNMENT.matcher(masked).replaceAll(SecretFields::maskAssignment);
        return masked.contains("eyJ") ? WEB_TOKEN.matcher(masked).replaceAll(Redactor.MASK) : masked;
    }

    static boolean isSecret(String name, String value) {
        String words = words(name);
        boolean trivial = value.isBlank() || value.equals("true") || value.equals("false");
        return !trivial && (isSecretName(words) || (SUSPECT.matcher(words).find() && looksRandom(value)));
    }

    static boolean looksRandom(String value) {
        return RANDOM.matcher(value).matches();
    }

    private static String maskAssignment(MatchResult found) {
        String label = found.group().substring(0, found.start(3) - found.start());
        return isSecret(found.group(1), found.group(3)) ? Matcher.quoteReplacement(label + Redactor.MASK) : "$0";
    }

    private static boolean mayBeSecret(String name) {
        String words = words(name);
        return isSecretName(words) || SUSPECT.matcher(words).find();
    }

    private static boolean isSecretName(String words) {
        return Redactor.isSecretName(words) || SECRET.matcher(words).find();
    }

    /** {@code user[newPassword]} is {@code user_new_Password_}. */
    private static String words(String name) {
        return WORD_BREAK.matcher(name).replaceAll("_");
    }

    private static String mask(List<Form> forms, String text) {
        String masked = text;
        for (Form form : forms) {
            masked = form.mask(masked);
        }
        return masked;
    }
}
