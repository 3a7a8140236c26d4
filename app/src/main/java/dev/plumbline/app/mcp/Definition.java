package dev.plumbline.app.mcp;

import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.data.Records;
import java.util.Collection;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** A tool as {@code tools/list} gives it. A model pays for each byte on every turn, so defaults are left out. */
record Definition(String name, String description, ObjectNode inputSchema, Map<String, Boolean> annotations) {
    static Definition of(String name, String description, Verb.Effect effect) {
        ObjectNode schema = Json.object().put("type", "object");
        schema.putObject("properties");
        return new Definition(
                name,
                description,
                schema,
                switch (effect) {
                    case READS -> Map.of("readOnlyHint", true);
                    case ADDS -> Map.of("destructiveHint", false);
                    case OVERWRITES -> Map.of("destructiveHint", true);
                });
    }

    Definition with(String argument, Class<?> type, String help) {
        describe(property(argument), type).put("description", help);
        return this;
    }

    Definition withList(String argument, Class<?> type, String help) {
        describe(
                property(argument).put("type", "array").put("description", help).putObject("items"), type);
        return this;
    }

    Definition requiring(String argument) {
        inputSchema.withArrayProperty("required").add(argument);
        return this;
    }

    Collection<String> argumentNames() {
        return inputSchema.path("properties").propertyNames();
    }

    private ObjectNode property(String argument) {
        return inputSchema.withObjectProperty("properties").putObject(argument);
    }

    private static ObjectNode describe(ObjectNode schema, Class<?> type) {
        if (type.isEnum()) {
            Records.choices(type).forEach(schema.putArray("enum")::add);
        }
        return schema.put(
                "type",
                switch (type.getSimpleName()) {
                    case "boolean", "Boolean" -> "boolean";
                    case "int", "Integer", "long", "Long" -> "integer";
                    case "double", "Double" -> "number";
                    default -> "string";
                });
    }
}
