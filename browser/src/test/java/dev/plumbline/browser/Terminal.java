package dev.plumbline.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.command.CommandTable;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;

/** Runs {@code plumb browser} command lines as the daemon does. */
final class Terminal implements AutoCloseable {
    record Result(int status, String text) {}

    final BrowserCommands commands = new BrowserCommands();
    private final CommandTable table = new CommandTable(commands.all());
    private final Caller caller;

    Terminal(Path home) {
        this(home, Map.of());
    }

    Terminal(Path home, Map<String, String> variables) {
        caller = Caller.silent(home, System.getenv())
                .with(Map.of("PLUMB_HOME", home.toString()))
                .with(variables);
    }

    Result run(Cancellation cancellation, String... words) {
        return execute(cancellation, "", words);
    }

    /** With a person at the terminal, who types {@code input}. */
    Result typing(String input, String... words) {
        return execute(new Cancellation(), input, words);
    }

    void awaitStatus(String text) {
        Deadline deadline = Deadline.after(Duration.ofSeconds(30));
        while (!ok("status").contains(text)) {
            deadline.pause(Duration.ofMillis(10));
        }
    }

    private Result execute(Cancellation cancellation, String input, String[] words) {
        var bytes = new ByteArrayOutputStream();
        var out = new PrintStream(bytes, true, UTF_8);
        var console = new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), out, out, !input.isEmpty());
        int status = table.execute(
                Stream.concat(Stream.of("browser"), Stream.of(words)).toList(),
                new Caller(caller.directory(), caller.environment(), console, cancellation));
        return new Result(status, bytes.toString(UTF_8).strip());
    }

    /** The output of a command that must succeed. */
    String ok(String... words) {
        Result result = run(new Cancellation(), words);
        assertThat(result.status()).as(result.text()).isZero();
        return result.text();
    }

    /** The output of a command that must fail. */
    String fails(String... words) {
        Result result = run(new Cancellation(), words);
        assertThat(result.status()).as(result.text()).isNotZero();
        return result.text();
    }

    @Override
    public void close() {
        commands.close();
    }
}
