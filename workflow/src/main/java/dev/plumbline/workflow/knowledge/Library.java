package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.Records;
import dev.plumbline.core.files.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Where one checkout keeps its knowledge. */
public record Library(Path root, Config.Project config) {
    public Library {
        root = root.toAbsolutePath().normalize();
    }

    static Library find(Caller caller) {
        return new Library(
                rootOf(caller.directory()), ConfigFile.load(caller.directory()).project());
    }

    /** The nearest folder with a config, else the git checkout, else {@code directory} itself. */
    public static Path rootOf(Path directory) {
        return ConfigFile.findProject(directory)
                .or(() -> Stream.iterate(directory, Objects::nonNull, Path::getParent)
                        .filter(folder -> Files.exists(folder.resolve(".git")))
                        .findFirst())
                .orElse(directory);
    }

    Path docsFolder() {
        return root.resolve(config.docs()).normalize();
    }

    Path wikiFolder() {
        return root.resolve(config.wiki()).normalize();
    }

    String relative(Path file) {
        return Folders.relative(root, file);
    }

    List<Note<DocHeader>> docs() {
        return DocHeader.readAll(root, docsFolder());
    }

    List<Note<DecisionHeader>> decisions() {
        return DecisionHeader.readAll(root, docsFolder());
    }

    Wiki wiki() {
        return Wiki.read(root, wikiFolder());
    }

    /** The default folders need not exist, but one that the config names must. */
    Optional<Diagnostic> missingFolder(Function<Config.Project, String> setting, String key, String code) {
        String folder = setting.apply(config);
        boolean named = !folder.equals(setting.apply(Records.defaults(Config.Project.class)));
        return named && !Files.isDirectory(root.resolve(folder))
                ? Optional.of(Diagnostic.error(
                                code,
                                key + " is '" + folder + "', which is not a folder.",
                                "Make it, or correct the setting.")
                        .at(ConfigFile.PATH))
                : Optional.empty();
    }
}
