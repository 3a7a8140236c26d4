package dev.plumbline.specs.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One version of a capability's requirements, by {@link Titles#key}. */
record Requirements(Map<String, Requirement> byKey) {
    static final Requirements NONE = new Requirements(Map.of());

    static Requirements of(List<Requirement> requirements) {
        Map<String, Requirement> byKey = new LinkedHashMap<>();
        requirements.forEach(requirement -> byKey.put(Titles.key(requirement.name()), requirement));
        return new Requirements(byKey);
    }

    @Nullable
    Requirement named(String name) {
        return byKey.get(Titles.key(name));
    }

    Requirements after(List<Edit> edits) {
        Map<String, Requirement> result = new LinkedHashMap<>(byKey);
        Map<String, Requirement> written = new LinkedHashMap<>();
        for (Edit edit : edits) {
            String key = Titles.key(edit.name());
            switch (edit) {
                case Edit.Add(var after) -> written.put(key, after);
                case Edit.Replace(var before, var after) -> {
                    result.remove(Titles.key(before.name()));
                    written.put(key, after);
                }
                case Edit.Rename(var before, var name) -> {
                    result.remove(Titles.key(before.name()));
                    written.put(key, before.named(name));
                }
                case Edit.Remove(var before) -> result.remove(Titles.key(before.name()));
                case Edit.Keep _ -> {}
            }
        }
        result.putAll(written);
        return new Requirements(result);
    }
}
