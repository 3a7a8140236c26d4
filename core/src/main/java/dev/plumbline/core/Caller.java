package dev.plumbline.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.files.Folders;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Who asked, and from where. The daemon serves many callers, so nothing reads the process's own directory,
 * environment or streams: everything comes from here.
 */
public record Caller(Path directory, Map<String, String> environment, Console console, Cancellation cancellation) {
    public static final String ROLE_VARIABLE = "PLUMB_ROLE";

    /** Set where it matters that an MCP client calls, to the mark that starts a line which names a picture. */
    public static final String MODEL_VARIABLE = "PLUMB_MCP_CALL";

    /** A caller with no input and no use for progress, as in a library call. */
    public static Caller silent(Path directory, Map<String, String> environment) {
        var nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        var console = new Console(InputStream.nullInputStream(), nowhere, nowhere, false);
        return new Caller(directory, environment, console, new Cancellation());
    }

    /** The variable's value, unless it is unset or empty. */
    public Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
    }

    /** Whether this is an agent's process, to which a person's decisions are refused. */
    public boolean isRole() {
        return variable(ROLE_VARIABLE).isPresent();
    }

    /** Has an MCP client show the picture to its model. Other callers only get its path in the reply. */
    public void show(Path picture) {
        variable(MODEL_VARIABLE).ifPresent(mark -> console.progress(mark + picture));
    }

    /** A folder under {@code PLUMB_HOME}, made owner-only on first use. */
    public Path home(String folder) {
        Path home = variable("PLUMB_HOME")
                .map(directory::resolve)
                .orElseGet(() -> userHome().resolve(".plumb"));
        return Folders.createOwnerOnly(home.resolve(folder));
    }

    public Path userHome() {
        return Path.of(variable("HOME").orElseGet(() -> System.getProperty("user.home")));
    }

    public Deadline deadline(Duration limit) {
        return Deadline.unlimited(cancellation).within(limit);
    }

    public Caller in(Path otherDirectory) {
        return new Caller(otherDirectory, environment, console, cancellation);
    }

    public Caller without(Set<String> variables) {
        var left = new HashMap<>(environment);
        left.keySet().removeAll(variables);
        return new Caller(directory, Map.copyOf(left), console, cancellation);
    }

    public Caller with(Cancellation other) {
        return new Caller(directory, environment, console, other);
    }

    public Caller with(Map<String, String> variables) {
        var merged = new HashMap<>(environment);
        merged.putAll(variables);
        return new Caller(directory, Map.copyOf(merged), console, cancellation);
    }
}
