package dev.plumbline.core.command;

import dev.plumbline.core.Names;
import dev.plumbline.core.data.Records;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The reverse of parsing: the words that would give a record of {@link Arg}s and {@link Option}s its values. */
public final class Spelling {
    /** Gives the text to write for one value, or nothing to leave it out. */
    public interface Rewrite {
        Optional<String> apply(RecordComponent component, String value);
    }

    private final Rewrite rewrite;
    private final List<String> positional = new ArrayList<>();
    private final List<String> options = new ArrayList<>();

    private Spelling(Rewrite rewrite) {
        this.rewrite = rewrite;
    }

    /** Without the verb's name, and without options that have their default. */
    public static List<String> of(Record arguments, Rewrite rewrite) {
        var spelling = new Spelling(rewrite);
        spelling.add(arguments);
        return spelling.positional.stream()
                        .anyMatch(word -> Syntax.isOption(word) || word.equals(Syntax.END_OF_OPTIONS))
                ? Stream.of(spelling.options, List.of(Syntax.END_OF_OPTIONS), spelling.positional)
                        .flatMap(List::stream)
                        .toList()
                : Stream.of(spelling.positional, spelling.options)
                        .flatMap(List::stream)
                        .toList();
    }

    /** Each value that {@link #of} would write. */
    public static void forEachValue(Record arguments, BiConsumer<RecordComponent, String> visitor) {
        new Spelling((component, value) -> {
                    visitor.accept(component, value);
                    return Optional.empty();
                })
                .add(arguments);
    }

    private void add(Record arguments) {
        for (RecordComponent component : arguments.getClass().getRecordComponents()) {
            switch (Records.read(arguments, component)) {
                case null -> {}
                case Record nested -> add(nested);
                case List<?> values -> values.forEach(value -> add(component, value));
                case Object value -> add(component, value);
            }
        }
    }

    private void add(RecordComponent component, Object value) {
        Option option = component.getAnnotation(Option.class);
        if (option != null && !Records.isRequired(component) && value.equals(Records.absent(component))) {
            return;
        }
        rewrite.apply(component, value instanceof Enum<?> constant ? Names.of(constant) : String.valueOf(value))
                .ifPresent(text -> {
                    if (option == null) {
                        positional.add(text);
                    } else {
                        options.add(Syntax.nameOf(component, option)
                                + (component.getType() == boolean.class ? "" : "=" + text));
                    }
                });
    }
}
