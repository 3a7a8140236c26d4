package dev.plumbline.core.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.data.Json;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** The one place where an outcome becomes output and an exit status. */
record Envelope(Console console, boolean json, boolean debug) {
    Optional<ExitStatus> print(Supplier<Optional<Reply>> command) {
        try {
            Optional<Reply> reply = command.get();
            reply.ifPresent(given -> show(given, List.of(), ExitStatus.DONE));
            return reply.map(_ -> ExitStatus.DONE);
        } catch (RuntimeException | Error e) {
            PlumbException failure = explain(e);
            show(failure.partial(), failure.diagnostics(), failure.status());
            if (debug) {
                e.printStackTrace(console.err());
            }
            return Optional.of(failure.status());
        } finally {
            console.out().flush();
            console.err().flush();
        }
    }

    private void show(@Nullable Reply reply, List<Diagnostic> diagnostics, ExitStatus status) {
        if (json) {
            ObjectNode document = Json.object().put("ok", status == ExitStatus.DONE);
            if (reply != null) {
                document.setAll(Json.MAPPER.<ObjectNode>valueToTree(reply));
            }
            if (status != ExitStatus.DONE) {
                document.set("diagnostics", Json.MAPPER.valueToTree(diagnostics));
            }
            write(Json.compact(document));
            return;
        }
        if (reply != null) {
            write(reply.text());
        }
        diagnostics.forEach(diagnostic -> console.progress(diagnostic.text()));
    }

    private void write(String text) {
        if (!text.isEmpty()) {
            console.out().writeBytes((text.endsWith("\n") ? text : text + "\n").getBytes(UTF_8));
            console.out().flush();
        }
    }

    private static PlumbException explain(Throwable failure) {
        return switch (failure) {
            case PlumbException known -> known;
            case UncheckedIOException io ->
                new PlumbException(
                        "IO_FAILED",
                        io.getMessage() + " (" + io.getCause() + ").",
                        "Check the path, its permissions and the free disk space.");
            default ->
                new PlumbException(
                        "INTERNAL_ERROR",
                        "Plumbline has a bug: " + failure,
                        "Run the command again with --debug, and report what it prints.");
        };
    }
}
