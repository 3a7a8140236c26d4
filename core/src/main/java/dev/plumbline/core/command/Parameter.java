package dev.plumbline.core.command;

import dev.plumbline.core.data.Records;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** One {@link Arg} or {@link Option} of a verb, for callers that name their values instead of typing words. */
public record Parameter(RecordComponent component) {
    /** Those of nested records too, in the order of declaration. */
    static List<Parameter> of(Class<?> record) {
        return Arrays.stream(record.getRecordComponents())
                .flatMap(component -> component.getType().isRecord()
                        ? of(component.getType()).stream()
                        : Stream.of(new Parameter(component)))
                .toList();
    }

    /** As on the command line, without the dashes: {@code full-page}. */
    public String name() {
        Option option = component.getAnnotation(Option.class);
        return option == null
                ? Syntax.kebab(component.getName())
                : Syntax.nameOf(component, option).substring(2);
    }

    public boolean isPositional() {
        return component.isAnnotationPresent(Arg.class);
    }

    public String help() {
        return isPositional()
                ? component.getAnnotation(Arg.class).value()
                : component.getAnnotation(Option.class).value();
    }

    public boolean isRequired() {
        return Records.isRequired(component);
    }

    public boolean isList() {
        return component.getType() == List.class;
    }

    public Class<?> valueType() {
        return Records.valueType(component);
    }
}
