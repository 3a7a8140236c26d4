package dev.plumbline.core.config;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Default;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The one loader of {@link Config}. */
public final class ConfigFile {
    public static final String PATH = ".plumb/config.yaml";

    private static final String INVALID = "CONFIG_INVALID";
    private static final int VERSION = 1;

    private record Versioned(@Default("1") int version) {}

    private ConfigFile() {}

    /** The nearest folder at or above {@code directory} that has a config, looking no higher than its git checkout. */
    public static Optional<Path> findProject(Path directory) {
        for (Path folder = directory; folder != null; folder = folder.getParent()) {
            if (Files.exists(folder.resolve(PATH))) {
                return Optional.of(folder);
            }
            if (Files.exists(folder.resolve(".git"))) {
                break;
            }
        }
        return Optional.empty();
    }

    /** The config that applies in {@code directory}; the defaults where there is none. */
    public static Config load(Path directory) {
        return parse(findProject(directory)
                .map(root -> TextFiles.read(root.resolve(PATH)))
                .orElse(""));
    }

    public static Config parse(String text) {
        var yaml = new Yaml(text, PATH, INVALID);
        // First, so that a newer file is not blamed for its new keys.
        int version = yaml.ignoringUnknownKeys(Versioned.class).version();
        if (version != VERSION) {
            throw new PlumbException(Diagnostic.error(
                            INVALID,
                            "The config has version " + version + ", and this Plumbline reads version " + VERSION + ".",
                            "Upgrade Plumbline, or write 'version: " + VERSION + "'.")
                    .at(PATH));
        }
        return yaml.as(Config.class);
    }
}
