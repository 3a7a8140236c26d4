package dev.plumbline.app.mcp;

import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Records;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The arguments of one tool call. Models often write a number as text, or one value for a list, so both are taken. */
record Arguments(JsonNode given) {
    void requireAmong(Collection<String> known) {
        if (!given.isObject() && !given.isMissingNode() && !given.isNull()) {
            throw PlumbException.usage("BAD_USAGE", "The arguments are not an object.", "Give each by its name.");
        }
        for (String name : given.propertyNames()) {
            if (!known.contains(name)) {
                throw PlumbException.usage(
                        "UNKNOWN_OPTION", "This tool has no argument '" + name + "'.", Names.suggest(name, known));
            }
        }
    }

    List<String> list(String name) {
        JsonNode value = given.path(name);
        return (value.isArray() ? value.valueStream() : Stream.of(value))
                .filter(each -> !each.isMissingNode() && !each.isNull())
                .map(each -> {
                    if (each.isContainer()) {
                        throw wrong(name, "text");
                    }
                    return each.asString();
                })
                .toList();
    }

    Optional<String> text(String name) {
        if (given.path(name).isArray()) {
            throw wrong(name, "one value");
        }
        return list(name).stream().findFirst();
    }

    String required(String name) {
        return text(name)
                .orElseThrow(() -> PlumbException.usage("BAD_USAGE", "'" + name + "' is missing.", "Give it."));
    }

    boolean flag(String name) {
        try {
            return (boolean) Records.scalar(boolean.class, text(name).orElse("false"));
        } catch (IllegalArgumentException e) {
            throw wrong(name, "true or false");
        }
    }

    private PlumbException wrong(String name, String expected) {
        return PlumbException.usage("BAD_USAGE", "'" + name + "' has the wrong type.", "Give " + expected + ".");
    }
}
