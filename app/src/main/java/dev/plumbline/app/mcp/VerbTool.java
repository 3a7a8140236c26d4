package dev.plumbline.app.mcp;

import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.Parameter;
import dev.plumbline.core.command.Verb;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One verb with typed arguments.
 *
 * @param unlisted options that the definition leaves out to save bytes, and that a call may still give
 */
record VerbTool(Command<?> command, Set<String> unlisted) implements Tool {
    @Override
    public Definition definition() {
        Verb verb = command.verb();
        Definition tool = Definition.of(verb.name().replace(' ', '_'), verb.summary(), verb.effect());
        for (Parameter parameter : command.parameters()) {
            String name = parameter.name();
            if (!unlisted.contains(name)) {
                tool = parameter.isList()
                        ? tool.withList(name, parameter.valueType(), parameter.help())
                        : tool.with(name, parameter.valueType(), parameter.help());
                tool = parameter.isRequired() ? tool.requiring(name) : tool;
            }
        }
        return readsStdin() ? tool.with(Request.STDIN, String.class, "What - stands for") : tool;
    }

    @Override
    public Request request(Arguments arguments) {
        List<Parameter> parameters = command.parameters();
        arguments.requireAmong(Stream.concat(
                        parameters.stream().map(Parameter::name),
                        readsStdin() ? Stream.of(Request.STDIN) : Stream.empty())
                .toList());
        List<String> words = new ArrayList<>(List.of(command.verb().name().split(" ")));
        List<String> positional = new ArrayList<>(List.of("--"));
        for (Parameter parameter : parameters) {
            String name = parameter.name();
            if (parameter.isPositional()) {
                positional.addAll(values(parameter, arguments));
            } else if (parameter.valueType() != boolean.class) {
                values(parameter, arguments).forEach(value -> words.add("--" + name + "=" + value));
            } else if (arguments.flag(name)) {
                words.add("--" + name);
            }
        }
        words.addAll(positional);
        return new Request(words, arguments.text(Request.STDIN).orElse(""), null, false);
    }

    private boolean readsStdin() {
        return command.parameters().stream()
                .anyMatch(parameter -> parameter.help().contains(Request.STDIN));
    }

    private static List<String> values(Parameter parameter, Arguments arguments) {
        if (parameter.isList()) {
            return arguments.list(parameter.name());
        }
        return parameter.isRequired()
                ? List.of(arguments.required(parameter.name()))
                : arguments.text(parameter.name()).stream().toList();
    }
}
