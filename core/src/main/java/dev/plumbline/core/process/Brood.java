package dev.plumbline.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.Caller;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * All that some programs start, however far it has strayed from them. Each process inherits a mark in its environment,
 * which proves it ours even after its parent, or Plumbline itself, was killed. Only Linux shows that; elsewhere a
 * brood is empty, and only {@link Child} ends descendants.
 *
 * @param mark the same for every run that is responsible for these processes
 */
public record Brood(String mark) {
    private static final String VARIABLE = "PLUMB_OWNER";

    /** The caller whose programs belong to the brood. */
    public Caller adopt(Caller caller) {
        return caller.with(Map.of(VARIABLE, mark));
    }

    public void end() {
        ProcessHandle.allProcesses().filter(this::isMarked).toList().forEach(Child::end);
    }

    private boolean isMarked(ProcessHandle process) {
        try {
            byte[] environment = Files.readAllBytes(Path.of("/proc", String.valueOf(process.pid()), "environ"));
            return !process.equals(ProcessHandle.current())
                    && ("\0" + new String(environment, UTF_8)).contains("\0" + VARIABLE + "=" + mark + "\0");
        } catch (IOException e) {
            // It has ended, or is another user's.
            return false;
        }
    }
}
