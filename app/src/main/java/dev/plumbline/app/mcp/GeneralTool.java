package dev.plumbline.app.mcp;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.Verb;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Any command by its words. The definition only names the commands; their help comes on demand. */
record GeneralTool(Offer offer, boolean readOnly) implements Tool {
    @Override
    public Definition definition() {
        Definition tool = readOnly
                ? Definition.of(
                                "query",
                                "Run a plumb command that changes nothing, or get any command's help with --help. Commands: "
                                        + names(),
                                Verb.Effect.READS)
                        .withList("args", String.class, "The words after plumb: [\"browser\",\"drag\",\"--help\"]")
                : Definition.of(
                                "command",
                                "Run any plumb command. Beside those of 'query': " + names(),
                                Verb.Effect.OVERWRITES)
                        .withList("args", String.class, "The words after plumb: [\"browser\",\"hover\",\"e4\"]")
                        .with(Request.STDIN, String.class, "What a file named - holds");
        return (offer.role() ? tool : tool.with("directory", String.class, "Where to run it, if not in the project"))
                .requiring("args");
    }

    @Override
    public Request request(Arguments arguments) {
        arguments.requireAmong(
                offer.role() ? List.of("args", Request.STDIN) : List.of("args", Request.STDIN, "directory"));
        List<String> words = arguments.list("args");
        if (words.size() == 1 && words.getFirst().strip().contains(" ")) {
            throw PlumbException.usage(
                    "BAD_USAGE", "'args' holds a whole line.", "Give each word by itself: [\"browser\",\"back\"].");
        }
        return new Request(
                !words.isEmpty() && words.getFirst().equals("plumb") ? words.subList(1, words.size()) : words,
                arguments.text(Request.STDIN).orElse(""),
                arguments.text("directory").orElse(null),
                readOnly);
    }

    private String names() {
        return grouped(offer.commands().stream()
                .map(Command::verb)
                .filter(verb -> (verb.effect() == Verb.Effect.READS) == readOnly)
                .map(Verb::name)
                .toList());
    }

    /** As a shell's braces would spell them: {@code status,spec {list,show}}. */
    private static String grouped(List<String> names) {
        Map<String, List<String>> byFirstWord = new LinkedHashMap<>();
        for (String name : names) {
            String[] words = name.split(" ", 2);
            List<String> rests = byFirstWord.computeIfAbsent(words[0], _ -> new ArrayList<>());
            if (words.length > 1) {
                rests.add(words[1]);
            }
        }
        return byFirstWord.entrySet().stream()
                .map(group -> group.getKey()
                        + switch (group.getValue().size()) {
                            case 0 -> "";
                            case 1 -> " " + group.getValue().getFirst();
                            default -> " {" + grouped(group.getValue()) + "}";
                        })
                .collect(joining(","));
    }
}
