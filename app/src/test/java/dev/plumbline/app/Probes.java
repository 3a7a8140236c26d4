package dev.plumbline.app;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.process.Program;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Commands that show what reached them, one for each path. {@link Checkout} builds them into its copy. */
final class Probes {
    enum Action {
        ECHO,
        CAT,
        BYTES,
        ENV,
        TOUCH,
        PID,
        ASK,
        GATE,
        HANG
    }

    record Order(
            @Arg("What to do") Action action,
            @Arg("Its arguments") List<String> words) {}

    @Verb(name = "warm", summary = "Probe the daemon", daemon = true)
    record Warm(Order order) {}

    @Verb(name = "here", summary = "Probe the caller's own process")
    record Here(Order order) {}

    record Text(String text) implements Reply {}

    private Probes() {}

    static List<Command<?>> addedTo(List<Command<?>> product) {
        List<Command<?>> all = new ArrayList<>(product);
        all.add(Command.of(Warm.class, (warm, caller) -> run(warm.order(), caller)));
        all.add(Command.of(Here.class, (here, caller) -> run(here.order(), caller)));
        return all;
    }

    /** Counts from {@code first} to {@code last}, again and again. */
    static byte[] bytes(int size, int first, int last) {
        byte[] bytes = new byte[size];
        for (int i = 0; i < size; i++) {
            bytes[i] = (byte) (first + i % (last - first + 1));
        }
        return bytes;
    }

    private static Text run(Order order, Caller caller) {
        try {
            return new Text(act(order.action(), order.words(), caller));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String act(Action action, List<String> words, Caller caller) throws IOException {
        Console console = caller.console();
        Deadline deadline = caller.deadline(Duration.ofMinutes(2));
        return switch (action) {
            case ECHO -> Json.compact(words);
            case CAT -> {
                console.in().transferTo(console.out());
                yield "";
            }
            case BYTES -> {
                int[] numbers = words.stream().mapToInt(Integer::parseInt).toArray();
                byte[] bytes = bytes(numbers[0], numbers[1], numbers[2]);
                console.err().writeBytes(bytes);
                console.out().writeBytes(bytes);
                yield "";
            }
            case ENV -> Program.of(caller, "env").run(deadline).stdout();
            case TOUCH ->
                Files.writeString(caller.directory().resolve(words.getFirst()), "")
                        .toString();
            case PID -> String.valueOf(ProcessHandle.current().pid());
            case ASK -> "answer: " + console.ask("Name?").orElse("nobody");
            case GATE ->
                throw new PlumbException(
                        ExitStatus.WAITING_FOR_PERSON,
                        List.of(Diagnostic.error("GATE", "It is open.", "Decide.")),
                        null);
            case HANG ->
                Program.shell(caller, "echo $$ >child.tmp; mv child.tmp child; exec sleep 120")
                        .run(deadline)
                        .stdout();
        };
    }
}
