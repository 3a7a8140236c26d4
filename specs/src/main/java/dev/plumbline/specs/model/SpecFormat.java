package dev.plumbline.specs.model;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.files.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * One way to keep specs in files. Paths are relative to the project's root, with forward slashes. A format only reads
 * and words text: {@link Merger} decides what a delta does. Its methods may be called from several threads.
 */
public interface SpecFormat {
    String ARCHIVE = "archive";

    Path root();

    /** Where the truth is, for people and agents to read: a folder, or globs. */
    String truthPlace();

    /** Whether the path, which need not exist, is a spec or says what the specs are. */
    boolean isTruth(String path);

    /** Holds a folder for each change, whose deltas lie somewhere under its {@code specs}. */
    String changesFolder();

    /** Where a capability's delta belongs in a change's folder. */
    String deltaFile(String capability);

    String deltaGuide();

    /** The ids of all capabilities, sorted. */
    List<String> capabilityIds();

    /** Where the capability is, or would be created. */
    String fileOf(String capability);

    /** Reads any version of a capability's file; an empty text is a capability that does not exist. */
    Capability parse(String capability, String text);

    /** The change's deltas, one for each capability. What is wrong in them is added to {@code faults}. */
    List<Delta> deltas(String changeFolder, List<Diagnostic> faults);

    /** Reads an earlier version of {@code current}'s file, leniently. */
    Delta parseDelta(Delta current, String text);

    /** What is wrong in files that belong to no one capability. */
    default List<Diagnostic> validateSettings() {
        return List.of();
    }

    default Capability read(String capability) {
        Path file = root().resolve(fileOf(capability));
        return parse(capability, Files.exists(file) ? TextFiles.readExact(file) : "");
    }

    /** The ids of the changes that are not archived, sorted. */
    default List<String> activeChanges() {
        Path folder = root().resolve(changesFolder());
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(Files::isDirectory)
                    .map(entry -> entry.getFileName().toString())
                    .filter(name -> !name.startsWith(".") && !name.equals(ARCHIVE))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot list " + folder, e);
        }
    }
}
