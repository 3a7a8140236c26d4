package dev.plumbline.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.regex.Pattern;

/** Masks secrets in text that is about to be shown, logged or stored. Thread-safe. */
public final class Redactor {
    public static final String MASK = "[redacted]";

    /** Shorter values would mask ordinary words and numbers. */
    private static final int SHORTEST_SECRET = 6;

    private static final Pattern SECRET_NAME = Pattern.compile(
            "(?i)(?:token|secret|password|passwd|(?:^|[_-])pass|credentials?|(?:api|access|private)[_-]?key"
                    + "|cookie|authorization)(?:$|[_-])");

    /** Starts at the colon, so that the rest of a large text is passed over quickly. */
    private static final Pattern LABELLED_SECRET = Pattern.compile(
            ":(?:(?<=\\b(?i:authorization|cookie):)( )[^\\r\\n\"]+|(//[^/\\s:@]{1,100}:)[^/\\s@]{1,200}(?=@))");

    /** Longest first, so that a secret which contains another is masked whole. */
    private final Set<String> secrets = new ConcurrentSkipListSet<>(
            Comparator.comparingInt(String::length).reversed().thenComparing(Comparator.naturalOrder()));

    /** Knows the values of the variables whose names say that they are secret. */
    public static Redactor of(Map<String, String> environment) {
        var redactor = new Redactor();
        environment.forEach((name, value) -> {
            if (isSecretName(name)) {
                redactor.remember(value);
            }
        });
        return redactor;
    }

    /** Whether a variable, header or parameter of this name holds a secret. */
    public static boolean isSecretName(String name) {
        return SECRET_NAME.matcher(name).find();
    }

    /** Whether this whole value is a secret, however short. */
    public boolean knows(String value) {
        return secrets.contains(value);
    }

    /** Whether a value could be a generated token, and so is no word that other text may hold by chance. */
    public static boolean looksRandom(String value) {
        return SecretFields.looksRandom(value);
    }

    /** Also as a form, a URL or JSON would spell it. */
    public void remember(String secret) {
        if (!secret.isEmpty()) {
            String encoded = URLEncoder.encode(secret, UTF_8);
            String escaped = secret.replace("\\", "\\\\").replace("\"", "\\\"");
            secrets.addAll(List.of(secret, encoded, encoded.replace("+", "%20"), escaped));
        }
    }

    public Diagnostic mask(Diagnostic diagnostic) {
        return diagnostic.withMessage(mask(diagnostic.message()));
    }

    public String mask(String text) {
        String masked = text;
        for (String secret : secrets) {
            masked = secret.length() < SHORTEST_SECRET ? masked : masked.replace(secret, MASK);
        }
        return SecretFields.maskInUrls(LABELLED_SECRET.matcher(masked).replaceAll(":$1$2" + MASK));
    }

    /** For a body or a stored value: also masks web tokens and the secret fields of JSON, forms and markup. */
    public String maskData(String text) {
        return SecretFields.maskInData(mask(text));
    }

    /** The value of a header or a storage key: masked whole if the name says that it is secret. */
    public String maskValue(String name, String value) {
        return SecretFields.isSecret(name, value) ? MASK : maskData(value);
    }
}
