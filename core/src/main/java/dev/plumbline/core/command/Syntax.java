package dev.plumbline.core.command;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Default;
import dev.plumbline.core.data.Records;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The command-line form of one {@link Verb} record: a picocli model derived from its components. */
final class Syntax<A extends Record> {
    static final String JSON = "--json";
    static final String DEBUG = "--debug";
    static final String HELP = "--help";
    static final String END_OF_OPTIONS = "--";

    /** Other text that starts with a dash, such as "-5" or "- item", is an ordinary value. */
    private static final Pattern OPTION_SHAPE = Pattern.compile("(--[A-Za-z][\\w-]*|-[A-Za-z])(=.*)?", Pattern.DOTALL);

    private final Class<A> type;
    private final CommandSpec spec = CommandSpec.create();
    private final Map<String, ArgSpec> byComponent = new HashMap<>();
    private final CommandLine parser;

    Syntax(Class<A> type, Verb verb) {
        this.type = type;
        spec.name("plumb " + verb.name());
        spec.usageMessage()
                .description(Stream.concat(Stream.of(verb.summary() + "."), Arrays.stream(verb.details()))
                        .map(paragraph -> "%n" + literal(paragraph))
                        .toArray(String[]::new))
                .parameterListHeading("%n")
                .optionListHeading("%n")
                .abbreviateSynopsis(true)
                .sortOptions(false)
                .longOptionsMaxWidth(28)
                .width(100);
        spec.interpolateVariables(false);
        Parameter.of(type).forEach(parameter -> declare(parameter.component()));
        spec.addOption(flag(JSON, "Print the result as one JSON document"));
        spec.addOption(flag(DEBUG, "Show the stack trace of a failure"));
        spec.addOption(flag(HELP, "Show this help"));
        spec.parser()
                .expandAtFiles(false)
                .posixClusteredShortOptionsAllowed(false)
                .unmatchedOptionsArePositionalParams(true)
                .overwrittenOptionsAllowed(true);
        parser = new CommandLine(spec);
    }

    static boolean isOption(String word) {
        return word.startsWith("-") && OPTION_SHAPE.matcher(word).matches();
    }

    boolean takesValue(String option) {
        OptionSpec found = spec.optionsMap().get(option);
        return found != null && found.type() != boolean.class;
    }

    synchronized String help() {
        return parser.getUsageMessage(CommandLine.Help.Ansi.OFF);
    }

    /** Synchronized, because picocli keeps the parsed values in its model. */
    synchronized A parse(List<String> words) {
        for (String word :
                words.stream().takeWhile(word -> !word.equals(END_OF_OPTIONS)).toList()) {
            String name = word.split("=", 2)[0];
            if (isOption(word) && !spec.optionsMap().containsKey(name)) {
                throw PlumbException.usage(
                        "UNKNOWN_OPTION",
                        "'" + spec.name() + "' has no option " + name + ".",
                        Names.suggest(name, spec.optionsMap().keySet()) + " If it is a value, put -- before it.");
            }
        }
        try {
            parser.parseArgs(words.toArray(String[]::new));
            return fill(type);
        } catch (CommandLine.ParameterException | IllegalArgumentException e) {
            throw PlumbException.usage(
                    "BAD_USAGE", String.valueOf(e.getMessage()), "See '" + spec.name() + " --help'.");
        }
    }

    private void declare(RecordComponent component) {
        Arg positional = component.getAnnotation(Arg.class);
        ArgSpec argument = positional != null
                ? positional(component, positional)
                : option(component, requireNonNull(component.getAnnotation(Option.class), component.getName()));
        spec.add(argument);
        byComponent.put(component.getName(), argument);
    }

    private ArgSpec positional(RecordComponent component, Arg declared) {
        boolean list = component.getType() == List.class;
        return describe(PositionalParamSpec.builder(), component, declared.value())
                .index(spec.positionalParameters().size() + (list ? "..*" : ""))
                .arity(list ? "0..*" : Records.isRequired(component) ? "1" : "0..1")
                .build();
    }

    static String nameOf(RecordComponent component, Option declared) {
        return "--" + (declared.name().isEmpty() ? kebab(component.getName()) : declared.name());
    }

    private static ArgSpec option(RecordComponent component, Option declared) {
        return describe(OptionSpec.builder(nameOf(component, declared)), component, declared.value())
                .build();
    }

    private static OptionSpec.Builder describe(OptionSpec.Builder builder, RecordComponent component, String help) {
        return builder.type(parsedType(component))
                .auxiliaryTypes(component.getType() == boolean.class ? boolean.class : String.class)
                .paramLabel(label(component))
                .required(Records.isRequired(component))
                .description(description(component, help));
    }

    private static PositionalParamSpec.Builder describe(
            PositionalParamSpec.Builder builder, RecordComponent component, String help) {
        return builder.type(parsedType(component))
                .auxiliaryTypes(String.class)
                .paramLabel(label(component))
                .required(Records.isRequired(component))
                .description(description(component, help));
    }

    /** Values stay text in picocli, so that flags and files convert by the same rules. */
    private static Class<?> parsedType(RecordComponent component) {
        return component.getType() == boolean.class || component.getType() == List.class
                ? component.getType()
                : String.class;
    }

    private static String description(RecordComponent component, String help) {
        Class<?> valueType = Records.valueType(component);
        Default given = component.getAnnotation(Default.class);
        return literal(help
                + (valueType.isEnum() ? ": " + String.join(", ", Records.choices(valueType)) : "")
                + (given == null ? "" : " (default " + String.join(", ", given.value()) + ")"));
    }

    private static OptionSpec flag(String name, String help) {
        return OptionSpec.builder(name).type(boolean.class).description(help).build();
    }

    private <R> R fill(Class<R> record) {
        RecordComponent[] components = record.getRecordComponents();
        @Nullable Object[] values = new Object[components.length];
        for (int i = 0; i < components.length; i++) {
            values[i] = components[i].getType().isRecord() ? fill(components[i].getType()) : value(components[i]);
        }
        return Records.construct(record, values);
    }

    private @Nullable Object value(RecordComponent component) {
        Object given = requireNonNull(byComponent.get(component.getName())).getValue();
        return switch (given) {
            case null -> Records.absent(component);
            case List<?> texts ->
                texts.stream().map(text -> convert(component, (String) text)).toList();
            case String text -> convert(component, text);
            default -> given;
        };
    }

    private static Object convert(RecordComponent component, String text) {
        try {
            return Records.scalar(Records.valueType(component), text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    label(component) + " cannot be '" + text + "': use " + e.getMessage() + ".", e);
        }
    }

    private static String label(RecordComponent component) {
        return kebab(component.getName()).toUpperCase(Locale.ROOT);
    }

    static String kebab(String camelCase) {
        return camelCase.replaceAll("(?=\\p{Upper})", "-").toLowerCase(Locale.ROOT);
    }

    /** Picocli reads help text as a format string. */
    private static String literal(String text) {
        return text.replace("%", "%%");
    }
}
