package dev.plumbline.core.config;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Default;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.TextFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The one loader of {@link Config}. */
public final class ConfigFile {
    public static final String PATH = ".plumb/config.yaml";

    private static final String INVALID = "CONFIG_INVALID";
    private static final int VERSION = 1;

    private static final Map<Path, Parsed> PARSED = new ConcurrentHashMap<>();

    private record Parsed(FileTime modified, long size, Config config) {}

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
        return findProject(directory).map(ConfigFile::read).orElseGet(() -> parse(""));
    }

    /** A project's config. The daemon asks on every command, so a file that has not changed is not read again. */
    public static Config read(Path project) {
        Path file = project.resolve(PATH);
        BasicFileAttributes now;
        try {
            now = Files.readAttributes(file, BasicFileAttributes.class);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file, e);
        }
        Parsed known = PARSED.get(file);
        if (known != null && known.modified().equals(now.lastModifiedTime()) && known.size() == now.size()) {
            return known.config();
        }
        // A file's clock ticks coarsely, so one that was just written may change again and keep its time.
        boolean settled =
                now.lastModifiedTime().toInstant().isBefore(Instant.now().minusSeconds(2));
        Config config = parse(TextFiles.read(file));
        if (settled) {
            PARSED.put(file, new Parsed(now.lastModifiedTime(), now.size(), config));
        }
        return config;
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
