package dev.plumbline.core.data;

import dev.plumbline.core.Names;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Fills records from what users type, by the same rules for flags and files. */
public final class Records {
    private Records() {}

    public static <R> R construct(Class<R> type, @Nullable Object[] values) {
        var types = Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        try {
            Constructor<R> canonical = type.getDeclaredConstructor(types);
            canonical.setAccessible(true);
            return canonical.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException refusal ? refusal : new IllegalStateException(e);
        }
    }

    /** A record of optional values, with all of them left out. */
    public static <R> R defaults(Class<R> type) {
        return construct(
                type,
                Arrays.stream(type.getRecordComponents()).map(Records::absent).toArray());
    }

    public static @Nullable Object read(Record record, RecordComponent component) {
        try {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(component.toString(), e);
        }
    }

    /** A component may be left out if it is nullable, has a {@link Default}, or has a natural empty value. */
    public static boolean isRequired(RecordComponent component) {
        Class<?> type = component.getType();
        return !isNullable(component)
                && !component.isAnnotationPresent(Default.class)
                && !(type == boolean.class || type == List.class || type == Map.class || type.isRecord());
    }

    public static boolean isNullable(RecordComponent component) {
        var type = component.getAnnotatedType();
        return type.isAnnotationPresent(Nullable.class);
    }

    /** The value of an optional component that was left out. Nested records are the caller's to fill. */
    public static @Nullable Object absent(RecordComponent component) {
        Class<?> type = component.getType();
        Default given = component.getAnnotation(Default.class);
        if (given != null) {
            return type == List.class
                    ? Arrays.stream(given.value())
                            .map(text -> scalar(valueType(component), text))
                            .toList()
                    : scalar(type, given.value()[0]);
        }
        if (isNullable(component)) {
            return null;
        }
        return type == List.class ? List.of() : type == Map.class ? Map.of() : false;
    }

    /** The component's type, or its elements' if it is a list. */
    public static Class<?> valueType(RecordComponent component) {
        return component.getGenericType() instanceof ParameterizedType list
                ? (Class<?>) list.getActualTypeArguments()[0]
                : component.getType();
    }

    /**
     * Text as a string, number, boolean or enum constant. Numbers are never negative: they are counts and limits.
     *
     * @throws IllegalArgumentException whose message names what was expected
     */
    public static Object scalar(Class<?> type, String text) {
        if (type == String.class) {
            return text;
        }
        String word = text.strip().toLowerCase(Locale.ROOT);
        if (type == boolean.class || type == Boolean.class) {
            return switch (word) {
                case "true", "yes", "on", "1" -> true;
                case "false", "no", "off", "0" -> false;
                default -> throw new IllegalArgumentException("true or false");
            };
        }
        if (type == int.class || type == Integer.class) {
            return Integer.valueOf(matching(word, "\\d{1,9}", "a whole number"));
        }
        if (type == long.class || type == Long.class) {
            return Long.valueOf(matching(word, "\\d{1,18}", "a whole number"));
        }
        if (type == double.class || type == Double.class) {
            return Double.valueOf(matching(word, "\\d*\\.?\\d+(e[-+]?\\d{1,2})?", "a number such as 2.5"));
        }
        int index = choices(type).indexOf(word.replace('_', '-').replace(' ', '-'));
        if (index < 0) {
            throw new IllegalArgumentException("one of " + String.join(", ", choices(type)));
        }
        return type.getEnumConstants()[index];
    }

    public static List<String> choices(Class<?> enumType) {
        return Arrays.stream(enumType.getEnumConstants())
                .map(constant -> Names.of((Enum<?>) constant))
                .toList();
    }

    private static String matching(String word, String pattern, String expected) {
        if (!word.matches(pattern)) {
            throw new IllegalArgumentException(expected);
        }
        return word;
    }
}
