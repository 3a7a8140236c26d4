package dev.plumbline.specs;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.TextFiles;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import java.util.stream.Stream;

/** A folder with a {@code cart} capability and a change named {@code c}. */
record SpecProject(Path root) {
    static final String TRUTH = "openspec/specs/cart/spec.md";
    static final String DELTA = "openspec/changes/c/specs/cart/spec.md";
    static final String HEAD = "# cart\n\n## Purpose\nWhat a shopper sees.\n\n## Requirements\n\n";

    static String requirement(String name, String... scenarios) {
        return "### Requirement: " + name + "\nIt SHALL work.\n"
                + Stream.of(scenarios).map(SpecProject::scenario).collect(joining());
    }

    private static String scenario(String name) {
        return "\n#### Scenario: " + name + "\n- **THEN** " + name + " holds\n";
    }

    SpecProject write(String file, String text) {
        AtomicFiles.write(root.resolve(file), text);
        return this;
    }

    String read(String file) {
        return TextFiles.readExact(root.resolve(file));
    }

    SpecStore store() {
        return SpecStore.open(root, ConfigFile.parse("").spec());
    }

    MergePlan plan() {
        return store().plan("c");
    }

    String archive() {
        return store().archive("c", LocalDate.of(2026, 3, 9), new Config.Archive(false), Caller.silent(root, Map.of()))
                .folder();
    }
}
