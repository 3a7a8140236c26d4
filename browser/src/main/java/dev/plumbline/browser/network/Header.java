package dev.plumbline.browser.network;

import dev.plumbline.core.PlumbException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** One line of an HTTP message's head, shaped as the protocol and HAR both have it. */
public record Header(String name, String value) {
    private static final Pattern NAME = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");
    private static final Pattern VALUE = Pattern.compile("\\P{Cc}{0,16384}+");

    /** Refuses what would not stay one header. */
    public static Header checked(String name, String value) {
        if (!NAME.matcher(name).matches()) {
            throw invalid("That is not the name of a header.", "Use letters, digits and dashes, as in X-Api-Key.");
        }
        if (!VALUE.matcher(value.strip()).matches()) {
            throw invalid("The value of " + name + " is not one line of at most 16,384 characters.", "Correct it.");
        }
        return new Header(name, value.strip());
    }

    /** From {@code Name: value}. */
    public static Header parse(String line) {
        int colon = line.indexOf(':');
        if (colon < 0) {
            throw invalid("A header has no colon.", "Write it as 'Name: value'.");
        }
        return checked(line.substring(0, colon).strip(), line.substring(colon + 1));
    }

    /** From the protocol's object, which joins the values of a repeated header with line ends. */
    static List<Header> all(JsonNode headers) {
        return headers.propertyStream()
                .flatMap(header -> Arrays.stream(header.getValue().asString("").split("\n", -1))
                        .map(value -> new Header(header.getKey(), value)))
                .toList();
    }

    public static Optional<String> find(List<Header> headers, String name) {
        return headers.stream()
                .filter(header -> header.is(name))
                .map(Header::value)
                .findFirst();
    }

    public static Optional<Long> contentLength(List<Header> headers) {
        return find(headers, "Content-Length")
                .filter(length -> length.matches("\\d{1,18}"))
                .map(Long::valueOf);
    }

    /** The headers, and those of the defaults whose names they lack. */
    static List<Header> over(List<Header> headers, List<Header> defaults) {
        return Stream.concat(
                        headers.stream(),
                        defaults.stream()
                                .filter(header -> find(headers, header.name()).isEmpty()))
                .toList();
    }

    static PlumbException invalid(String message, String fix) {
        return PlumbException.usage("BROWSER_HEADER_INVALID", message, fix);
    }

    boolean is(String otherName) {
        return name.equalsIgnoreCase(otherName);
    }
}
