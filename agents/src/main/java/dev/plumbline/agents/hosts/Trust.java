package dev.plumbline.agents.hosts;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.files.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import tools.jackson.core.JacksonException;
import tools.jackson.dataformat.toml.TomlMapper;

/**
 * Where a host records that the user trusts a project.
 *
 * @param file TOML, in the host's own folder
 * @param key below {@code table} and the project's path
 */
record Trust(String file, String table, String key, String value, String message, String fix) {
    /** Never changed by us: trust is the user's to give. */
    Optional<Diagnostic> lacking(Path hostHome, Path project) {
        Path settings = hostHome.resolve(file);
        return isGiven(settings, project)
                ? Optional.empty()
                : Optional.of(Diagnostic.warning("HOST_UNTRUSTED", message, fix).at(settings.toString()));
    }

    private boolean isGiven(Path settings, Path project) {
        try {
            return Files.exists(settings)
                    && TomlMapper.shared()
                            .readTree(TextFiles.read(settings))
                            .path(table)
                            .path(project.toString())
                            .path(key)
                            .asString("")
                            .equals(value);
        } catch (JacksonException e) {
            return false;
        }
    }
}
