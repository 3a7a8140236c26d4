package dev.plumbline.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Deadline;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Child;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** A user of a {@link Checkout}, with a folder and a PLUMB_HOME of their own. Closing ends all that they started. */
final class Shell implements AutoCloseable {
    record Result(int status, String out, String err) {}

    private final Path folder;
    private final Map<String, String> variables = new HashMap<>();
    private final List<Process> started = new ArrayList<>();

    Shell(Checkout checkout, Path folder) throws IOException {
        this.folder = folder.toRealPath();
        // The tests' own JDK, but the plainest locale.
        variables.put("JAVA_HOME", System.getProperty("java.home"));
        variables.put("LC_ALL", "C");
        variables.put("HOME", this.folder.toString());
        variables.put("PLUMB_HOME", file("a home").toString());
        Path bin = Folders.create(file("bin"));
        Files.createSymbolicLink(
                bin.resolve("plumb"), bin.relativize(checkout.launcher().toRealPath()));
        variables.put("PATH", bin + ":" + checkout.tools() + ":" + System.getenv("PATH"));
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    /** The script is saved as UTF-8, so it does not depend on this JVM's locale. */
    Process start(String script) throws IOException {
        Path file = Files.writeString(file("script-" + started.size()), script);
        var builder = new ProcessBuilder("bash", file.toString()).directory(folder.toFile());
        builder.environment().clear();
        builder.environment().putAll(variables);
        started.add(builder.start());
        started.getLast().getOutputStream().close();
        return started.getLast();
    }

    Result run(String script) throws IOException {
        return finish(start(script));
    }

    /** Its stdout without the last line end. It must succeed. */
    String output(String script) throws IOException {
        Result result = run(script);
        assertThat(result.status()).as(result.toString()).isZero();
        return result.out().stripTrailing();
    }

    /** Reads both pipes to their end, so it also fails if a daemon holds one. */
    static Result finish(Process process) {
        Deadline deadline = Deadline.after(Duration.ofMinutes(2));
        var out = drain(process.getInputStream());
        var err = drain(process.getErrorStream());
        return new Result(deadline.await(process.onExit()).exitValue(), deadline.await(out), deadline.await(err));
    }

    /** The process that the HANG probe has started. */
    long awaitChild() {
        await(() -> Files.exists(file("child")));
        return Long.parseLong(TextFiles.read(file("child")).strip());
    }

    static void awaitEnd(long pid) {
        await(() -> ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isEmpty());
    }

    static void await(BooleanSupplier condition) {
        Deadline deadline = Deadline.after(Duration.ofMinutes(1));
        while (!condition.getAsBoolean()) {
            deadline.pause(Duration.ofMillis(10));
        }
    }

    @Override
    public void close() throws IOException {
        started.forEach(process -> Child.end(process.toHandle()));
        if (Files.exists(file("a home/daemon/address"))) {
            output("plumb daemon stop");
        }
        // JUnit would warn of every link that leads out of its folder.
        Folders.delete(file("bin"));
    }

    private static CompletableFuture<String> drain(InputStream stream) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return new String(stream.readAllBytes(), UTF_8);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                task -> Thread.ofPlatform().daemon().start(task));
    }
}
