package dev.plumbline.app.daemon;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.command.CommandTable;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;

/** Takes launchers' connections, and runs each one's command on a thread of its own. */
final class Server implements AutoCloseable {
    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(3);

    private final ServerSocket listener = Wire.listen();
    private final Address address = Address.fresh(listener.getLocalPort());
    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("client-", 1).factory());
    private final CommandTable table;
    private final Lifetime lifetime;
    private final SourceWatch sources;

    Server(CommandTable table, Lifetime lifetime, SourceWatch sources) throws IOException {
        this.table = table;
        this.lifetime = lifetime;
        this.sources = sources;
    }

    Address start() {
        threads.execute(this::acceptOne);
        return address;
    }

    /** The thread that the connection woke serves it, and another takes over the listening. */
    private void acceptOne() {
        try (Socket socket = acceptAndHandOver();
                var wire = new Wire(socket)) {
            if (wire.proves(address.clientSecret())) {
                wire.send(address.daemonSecret());
                answer(Request.read(wire), wire);
            }
        } catch (IOException e) {
            // The client has left, or the server is closing: nobody is there to tell.
        }
    }

    private Socket acceptAndHandOver() throws IOException {
        try {
            return listener.accept();
        } finally {
            if (!listener.isClosed()) {
                threads.execute(this::acceptOne);
            }
        }
    }

    private void answer(Request request, Wire wire) throws IOException {
        boolean outdated = sources.isOutdatedFor(request.launcher());
        if (outdated && lifetime.endIfIdle()) {
            wire.send("retry");
            return;
        }
        var cancellation = new Cancellation();
        if (table.find(request.words())
                .filter(command -> command.verb().daemon())
                .isEmpty()) {
            wire.send("local");
        } else if (lifetime.enter(cancellation)) {
            run(request, wire, cancellation, outdated);
        } else {
            wire.send("retry");
        }
    }

    private void run(Request request, Wire wire, Cancellation cancellation, boolean outdated) throws IOException {
        var output = new RemoteOutput(wire);
        var input = new RemoteInput(output);
        var finished = new AtomicBoolean();
        var console = new Console(input, output.stdout(), output.stderr(), request.terminal());
        Optional<Integer> status;
        try (var _ = cancellation.onCancel(input::close)) {
            Thread.startVirtualThread(() -> {
                output.awaitDeparture();
                if (!finished.get()) {
                    cancellation.cancel();
                }
            });
            if (outdated) {
                console.progress("plumb: a busy daemon of another build serves this; 'plumb daemon stop' ends it.");
            }
            status = table.executeInDaemon(
                    request.words(), new Caller(request.directory(), request.environment(), console, cancellation));
        } finally {
            finished.set(true);
            input.close();
            lifetime.leave(cancellation);
        }
        if (status.isPresent()) {
            output.exit(status.get());
        } else {
            wire.send("local");
        }
    }

    /** Stops listening, and gives the clients that are connected a moment to get their answers. */
    @Override
    public void close() throws IOException {
        listener.close();
        var drained = CompletableFuture.runAsync(threads::close, Thread::startVirtualThread);
        Deadline.after(TIME_TO_FINISH).completes(drained);
    }
}
