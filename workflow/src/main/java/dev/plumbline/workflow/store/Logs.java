package dev.plumbline.workflow.store;

import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;

/** What one change keeps under {@code PLUMB_HOME}, on this machine alone. It outlives the worktree. */
public record Logs(Path folder) {

    public static Logs of(Project project, String id) {
        return new Logs(project.home("logs").resolve(id));
    }

    /** For an agent run's packet, answer and output. */
    public Path run(String id) {
        return file(id);
    }

    /** Forgets how far each run had got, for when the work that it did is gone. */
    void forgetProgress() {
        Folders.list(folder).stream()
                .filter(Files::isDirectory)
                .flatMap(run -> Stream.of("started.json", "finished.json", "violations.json")
                        .map(run::resolve))
                .forEach(Folders::delete);
    }

    public Path file(String name) {
        return Folders.createOwnerOnly(folder).resolve(name);
    }

    /** A value that Plumbline stored as JSON. One that another release wrote and this one cannot read is as good as none. */
    public static <T> Optional<T> read(Path file, Class<T> type) {
        try {
            return Files.exists(file) ? Optional.of(Json.MAPPER.readValue(file, type)) : Optional.empty();
        } catch (JacksonException e) {
            return Optional.empty();
        }
    }

    public static void write(Path file, Object value) {
        AtomicFiles.write(file, Json.pretty(value));
    }
}
