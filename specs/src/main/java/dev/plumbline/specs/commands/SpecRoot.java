package dev.plumbline.specs.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.SpecStore;
import dev.plumbline.specs.Task;
import dev.plumbline.specs.Tasks;
import dev.plumbline.specs.model.Capability;
import dev.plumbline.specs.model.SpecFormat;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** The project whose specs a command is about. It needs neither a config nor git. */
public record SpecRoot(Path folder, Config config, SpecStore store) {
    private static final List<String> MARKS =
            List.of("openspec/specs", "openspec/changes", "openspec/config.yaml", ".tms.json", ".spec-box-meta.yml");

    record Items(List<String> specs, List<String> changes) {}

    /** The nearest project at or above the caller's directory, once any interrupted update in it is settled. */
    public static SpecRoot find(Caller caller) {
        for (Path folder = caller.directory(); folder != null; folder = folder.getParent()) {
            Optional<Config> config = configOf(folder);
            if (config.isPresent()) {
                SpecStore store = SpecStore.open(folder, config.get().spec());
                store.recover(caller);
                return new SpecRoot(folder, config.get(), store);
            }
            if (Files.exists(folder.resolve(".git"))) {
                break;
            }
        }
        throw new PlumbException(
                "SPECS_MISSING",
                "No specs were found in or above " + caller.directory() + ".",
                "Go to a project that has openspec/ or .tms.json, or run 'plumb init'.");
    }

    /** A shell completes a folder's name with a slash. */
    public static String idOf(String typed) {
        return typed.endsWith("/") ? typed.substring(0, typed.length() - 1) : typed;
    }

    Items all() {
        return new Items(store.format().capabilityIds(), store.format().activeChanges());
    }

    /** The spec and the change of this id, of which there is at least one. */
    Items named(String typed) {
        String id = idOf(typed);
        Items all = all();
        var named = new Items(
                all.specs().stream().filter(id::equals).toList(),
                all.changes().stream().filter(id::equals).toList());
        if (named.specs().isEmpty() && named.changes().isEmpty()) {
            List<String> ids =
                    Stream.concat(all.specs().stream(), all.changes().stream()).toList();
            throw new PlumbException(
                    "ITEM_MISSING",
                    "There is no spec or active change '" + id + "'.",
                    Names.didYouMean(id, ids) + "See 'plumb spec list', with or without --changes.");
        }
        return named;
    }

    /** Reads on all cores, and keeps only what {@code summary} makes of each spec. */
    <T> List<T> eachSpec(Function<Capability, T> summary) {
        SpecFormat format = store.format();
        return format.capabilityIds().parallelStream()
                .map(format::read)
                .map(summary)
                .toList();
    }

    String tasksFile(String change) {
        return store.changeFolder(change) + "/tasks.md";
    }

    List<Task> tasksOf(String change) {
        Path file = folder.resolve(tasksFile(change));
        return Files.exists(file) ? Tasks.parse(TextFiles.read(file)) : List.of();
    }

    private static Optional<Config> configOf(Path folder) {
        if (Files.exists(folder.resolve(ConfigFile.PATH))) {
            return Optional.of(ConfigFile.read(folder));
        }
        boolean hasSpecs = MARKS.stream().map(folder::resolve).anyMatch(Files::exists);
        return hasSpecs ? Optional.of(ConfigFile.parse("")) : Optional.empty();
    }
}
