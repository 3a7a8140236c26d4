package dev.plumbline.browser.launch;

import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.Digest;
import dev.plumbline.core.files.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What a role's browser is limited to. The run writes it to a file, since the role's commands run in other processes.
 *
 * @param project the user's checkout, whose {@code config} counts in place of the worktree's
 * @param variables laid over the role's own
 * @param process the run's
 */
public record Grant(
        int version,
        String session,
        String worktree,
        String runFolder,
        String project,
        Config.Browser config,
        Map<String, String> variables,
        @Nullable String login,
        long process) {
    public static final int VERSION = 1;
    public static final String VARIABLE = "PLUMB_BROWSER_GRANT";

    /** Empty unless the caller is a role. */
    public static Optional<Grant> of(Caller caller) {
        if (!caller.isRole()) {
            return Optional.empty();
        }
        return Optional.of(file(caller).map(Grant::read).orElseGet(() -> implied(caller)));
    }

    /** The settings that choose a program, as the user has them. An empty value stands for none. */
    public static Map<String, String> fixedVariables(Caller user, @Nullable String baseUrl) {
        Map<String, String> fixed = new HashMap<>();
        for (String name : List.of(Settings.Key.EXECUTABLE.variable(), Settings.Key.CACHE_DIR.variable(), "PATH")) {
            fixed.put(name, user.variable(name).orElse(""));
        }
        if (baseUrl != null) {
            fixed.put(Settings.Key.BASE_URL.variable(), baseUrl);
        }
        return fixed;
    }

    /** Says whether the run still lasts, each time that it is asked. Empty if the caller belongs to no run. */
    public static Optional<BooleanSupplier> run(Caller caller) {
        return file(caller).filter(_ -> caller.isRole()).map(file -> {
            // A sandbox may hide the process.
            Optional<ProcessHandle> process = ProcessHandle.of(read(file).process());
            return () ->
                    Files.exists(file) && process.map(ProcessHandle::isAlive).orElse(true);
        });
    }

    public static PlumbException refusal(String message, String fix) {
        return new PlumbException("ROLE_FORBIDDEN", message, fix);
    }

    public List<Path> folders() {
        return List.of(Path.of(worktree), Path.of(runFolder));
    }

    private static Optional<Path> file(Caller caller) {
        return caller.variable(VARIABLE).map(Path::of);
    }

    private static Grant read(Path file) {
        if (!Files.exists(file)) {
            throw refusal("The run that this browser was opened for has ended.", "Finish your answer.");
        }
        return Json.MAPPER.readValue(TextFiles.read(file), Grant.class);
    }

    /** For a role that something other than {@code plumb run} has started: its project is all that it has. */
    private static Grant implied(Caller role) {
        Optional<Path> project = ConfigFile.findProject(role.directory());
        String root = project.orElse(role.directory()).toString();
        return new Grant(
                VERSION,
                role.variable(Settings.SESSION_VARIABLE)
                        .orElse("role-" + Digest.of(root).substring(0, 12)),
                root,
                role.home("browser/roles").toString(),
                root,
                project.map(found -> ConfigFile.read(found).browser()).orElse(Config.Browser.DEFAULTS),
                Map.of(),
                null,
                0);
    }
}
