package dev.plumbline.browser.journal;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.journal.Journal.Kind;
import dev.plumbline.core.Redactor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** Writes a target's console calls, uncaught exceptions and the browser's own complaints to the journal. */
public final class ConsoleEvents {
    private static final Pattern PLACEHOLDER = Pattern.compile("%[sdifoOc]");

    private ConsoleEvents() {}

    /** Its events flow once the caller enables the Runtime domain. */
    public static void record(Channel channel, Journal journal) {
        channel.on("Runtime.consoleAPICalled", event -> {
            Kind kind = kind(event.path("type").asString(""));
            String place = kind == Kind.LOG ? "" : place(event.at("/stackTrace/callFrames/0"));
            journal.add(kind, format(event.path("args")) + place);
        });
        channel.on("Runtime.exceptionThrown", event -> {
            JsonNode details = event.path("exceptionDetails");
            String thrown = details.has("exception") ? " " + show(details.path("exception")) : "";
            journal.add(Kind.EXCEPTION, details.path("text").asString("") + thrown + place(details));
        });
        channel.on("Log.entryAdded", event -> {
            JsonNode entry = event.path("entry");
            Kind kind = kind(entry.path("level").asString(""));
            // Requests and workers report for themselves; only a WebSocket's failure has no request.
            boolean repeated = entry.has("networkRequestId")
                    || entry.path("source").asString("").equals("worker");
            if (kind != Kind.LOG && !repeated) {
                journal.add(kind, entry.path("text").asString(""));
            }
        });
        channel.tell("Log.enable", Map.of());
    }

    private static Kind kind(String level) {
        return switch (level) {
            case "error", "assert" -> Kind.ERROR;
            case "warning" -> Kind.WARNING;
            default -> Kind.LOG;
        };
    }

    private static String place(JsonNode position) {
        String url = position.path("url").asString("");
        return url.isEmpty()
                ? ""
                : " (" + url + ":" + (position.path("lineNumber").asInt(0) + 1) + ")";
    }

    /** Chrome leaves placeholders such as %s to whoever shows the message. */
    private static String format(JsonNode arguments) {
        Deque<String> rest = new ArrayDeque<>(
                arguments.valueStream().map(ConsoleEvents::show).toList());
        if (rest.isEmpty()) {
            return "";
        }
        rest.addFirst(PLACEHOLDER.matcher(rest.removeFirst()).replaceAll(placeholder -> {
            if (rest.isEmpty()) {
                return "$0";
            }
            String value = rest.removeFirst();
            return placeholder.group().equals("%c") ? "" : Matcher.quoteReplacement(value);
        }));
        return String.join(" ", rest);
    }

    private static String show(JsonNode value) {
        String subtype = value.path("subtype").asString("");
        String description =
                value.path("description").asString(value.path("type").asString(""));
        if (value.has("value")) {
            return value.path("value").isString()
                    ? value.path("value").asString()
                    : value.path("value").toString();
        }
        if (subtype.equals("error")) {
            return description.split("\n +at ", 2)[0];
        }
        boolean array = subtype.equals("array");
        if (!value.has("preview") || !(array || subtype.isEmpty())) {
            return description;
        }
        String more = value.at("/preview/overflow").asBoolean(false) ? ", …" : "";
        return value.at("/preview/properties")
                .valueStream()
                .map(property -> array ? property.path("value").asString("") : field(property))
                .collect(joining(", ", array ? "[" : "{", more + (array ? "]" : "}")));
    }

    private static String field(JsonNode property) {
        String name = property.path("name").asString("");
        return name + ": "
                + (Redactor.isSecretName(name)
                        ? Redactor.MASK
                        : property.path("value").asString(""));
    }
}
