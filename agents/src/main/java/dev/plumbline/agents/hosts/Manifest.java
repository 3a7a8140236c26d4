package dev.plumbline.agents.hosts;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What earlier installs wrote, so that a later one can tell its own text from the user's and undo it. The project has
 * one, which is committed, and the user has one for what is personal.
 *
 * @param before by file, what its {@link Editor} needs to restore it
 * @param choices by owner, the options that were asked for
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
record Manifest(
        int version, List<Entry> entries, Map<String, Map<String, String>> before, Map<String, Choice> choices) {
    static final int VERSION = 1;
    static final String INVALID = "HOST_RECORD_INVALID";
    static final Manifest EMPTY = new Manifest(VERSION, List.of(), Map.of(), Map.of());

    /** @param owners the installations that need it; it goes with the last */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    record Entry(String file, Format format, List<String> slot, String digest, List<String> owners) {
        Entry {
            if ((format == Format.JSON || format == Format.JSON_ITEM) && slot.isEmpty()) {
                throw new IllegalArgumentException("Restore the file from git.");
            }
        }

        String key() {
            return file + " " + String.join(" ", slot);
        }

        Entry ownedBy(Stream<String> newOwners) {
            return new Entry(
                    file, format, slot, digest, newOwners.distinct().sorted().toList());
        }
    }

    record Choice(List<String> options, @Nullable String profile) {
        static final Choice NONE = new Choice(List.of(), null);
    }

    static Manifest read(Path file) {
        if (!Files.exists(file)) {
            return EMPTY;
        }
        Manifest stored = new Yaml(TextFiles.read(file), file.toString(), INVALID).as(Manifest.class);
        if (stored.version() != VERSION) {
            throw new PlumbException(
                    Diagnostic.error(INVALID, "Another release of Plumbline wrote this file.", "Update Plumbline.")
                            .at(file.toString()));
        }
        return stored;
    }

    void write(Path file, Path project) {
        if (equals(EMPTY)) {
            Draft.delete(file, project);
        } else {
            AtomicFiles.write(file, "# What 'plumb host install' wrote. Do not edit.\n" + Yaml.write(this));
        }
    }
}
