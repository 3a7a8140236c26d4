package dev.plumbline.core.data;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;

/**
 * Binds YAML nodes to records, lists and maps. The record decides each scalar's type, so {@code 1.10} and {@code no}
 * stay text where text is wanted. A key is the component's name, or its {@code @JsonProperty}.
 */
final class YamlBinder {
    /** Aliases can multiply a few lines into billions of values. */
    private static final int MAX_VALUES = 1_000_000;

    private final Yaml yaml;
    private final boolean rejectUnknownKeys;
    private int values;

    YamlBinder(Yaml yaml, boolean rejectUnknownKeys) {
        this.yaml = yaml;
        this.rejectUnknownKeys = rejectUnknownKeys;
    }

    <R> R bind(@Nullable Node node, Class<R> type) {
        try {
            return record(node, node, type, "");
        } catch (StackOverflowError e) {
            throw fail(node, "The YAML is nested too deeply.", "Flatten it, and let no alias contain itself.");
        }
    }

    private Object value(Node node, Type type, String path) {
        if (++values > MAX_VALUES) {
            throw fail(node, "The file expands to more than " + MAX_VALUES + " values.", "Use fewer aliases.");
        }
        if (type instanceof ParameterizedType generic) {
            Type element = generic.getActualTypeArguments()[generic.getActualTypeArguments().length - 1];
            if (generic.getRawType() == List.class) {
                List<Node> items = node instanceof SequenceNode sequence ? sequence.getValue() : List.of(node);
                return items.stream().map(item -> value(item, element, path)).toList();
            }
            Map<String, Object> map = new LinkedHashMap<>();
            entries(node, path)
                    .forEach((key, entry) -> map.put(key, value(entry.getValueNode(), element, child(path, key))));
            return Collections.unmodifiableMap(map);
        }
        Class<?> plain = (Class<?>) type;
        return plain.isRecord() ? record(node, node, plain, path) : scalar(node, plain, path);
    }

    private Object scalar(Node node, Class<?> type, String path) {
        if (!(node instanceof ScalarNode scalar)) {
            throw fail(
                    node, "'" + path + "' must be a single value.", "Write one value, in quotes if it holds symbols.");
        }
        try {
            return Records.scalar(type, scalar.getValue());
        } catch (IllegalArgumentException e) {
            throw fail(node, "'" + path + "' cannot be '" + scalar.getValue() + "'.", "Use " + e.getMessage() + ".");
        }
    }

    private <R> R record(@Nullable Node node, @Nullable Node near, Class<R> type, String path) {
        Map<String, NodeTuple> entries = entries(node, path);
        RecordComponent[] components = type.getRecordComponents();
        List<String> keys = Arrays.stream(components).map(YamlBinder::key).toList();
        entries.forEach((key, entry) -> {
            if (rejectUnknownKeys && !keys.contains(key)) {
                throw fail(entry.getKeyNode(), "Unknown key '" + child(path, key) + "'.", Names.suggest(key, keys));
            }
        });
        @Nullable Object[] arguments = new Object[components.length];
        for (int i = 0; i < components.length; i++) {
            arguments[i] = component(components[i], entries.get(keys.get(i)), near, child(path, keys.get(i)));
        }
        try {
            return Records.construct(type, arguments);
        } catch (IllegalArgumentException e) {
            throw fail(near, "'" + path + "' is not valid.", requireNonNullElse(e.getMessage(), "Correct it."));
        }
    }

    private @Nullable Object component(
            RecordComponent component, @Nullable NodeTuple entry, @Nullable Node near, String path) {
        if (entry != null && !isEmpty(entry.getValueNode())) {
            return value(entry.getValueNode(), component.getGenericType(), path);
        }
        if (Records.isRequired(component)) {
            throw fail(near, "'" + path + "' is missing.", "Add it.");
        }
        return component.getType().isRecord() && !Records.isNullable(component)
                ? record(null, near, component.getType(), path)
                : Records.absent(component);
    }

    private Map<String, NodeTuple> entries(@Nullable Node node, String path) {
        if (node == null || isEmpty(node)) {
            return Map.of();
        }
        if (!(node instanceof MappingNode mapping)) {
            String subject = path.isEmpty() ? "The document" : "'" + path + "'";
            throw fail(node, subject + " must hold keys and values.", "Write each as 'key: value'.");
        }
        Map<String, NodeTuple> entries = new LinkedHashMap<>();
        for (NodeTuple entry : mapping.getValue()) {
            String key = (String) scalar(entry.getKeyNode(), String.class, path);
            if (entries.put(key, entry) != null) {
                throw fail(entry.getKeyNode(), "'" + child(path, key) + "' is given twice.", "Keep one.");
            }
        }
        return entries;
    }

    private static boolean isEmpty(Node node) {
        return node.getTag().equals(Tag.NULL);
    }

    private static String key(RecordComponent component) {
        JsonProperty renamed = component.getAccessor().getAnnotation(JsonProperty.class);
        return renamed == null ? component.getName() : renamed.value();
    }

    private static String child(String path, String key) {
        return path.isEmpty() ? key : path + "." + key;
    }

    private PlumbException fail(@Nullable Node at, String message, String fix) {
        return new PlumbException(yaml.error(at, message, fix));
    }
}
