package dev.plumbline.browser.cdp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/** A DevTools WebSocket: each text message is one of the protocol's. */
public final class SocketTransport implements Transport {
    private final WebSocket socket;
    private final Inbox inbox;

    private SocketTransport(WebSocket socket, Inbox inbox) {
        this.socket = socket;
        this.inbox = inbox;
    }

    /** The connection lasts until the client is shut down. */
    public static CompletableFuture<SocketTransport> open(HttpClient client, URI address) {
        var inbox = new Inbox();
        return client.newWebSocketBuilder()
                .buildAsync(address, inbox)
                .thenApply(socket -> new SocketTransport(socket, inbox));
    }

    @Override
    public synchronized void send(byte[] message) throws IOException {
        try {
            socket.sendText(new String(message, UTF_8), true).join();
        } catch (CompletionException e) {
            throw new IOException(e.getCause());
        }
    }

    @Override
    public byte @Nullable [] receive() throws IOException {
        try {
            return inbox.messages.take().map(text -> text.getBytes(UTF_8)).orElse(null);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException(e);
        }
    }

    public void disconnect() {
        socket.abort();
        inbox.end();
    }

    private static final class Inbox implements WebSocket.Listener {
        /** An empty one is the last. */
        final BlockingQueue<Optional<String>> messages = new LinkedBlockingQueue<>();

        private StringBuilder message = new StringBuilder();

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            message.append(part);
            if (last) {
                messages.add(Optional.of(message.toString()));
                // A new one, so that a screenshot's buffer is not kept.
                message = new StringBuilder();
            }
            socket.request(1);
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket socket, int status, String reason) {
            end();
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable error) {
            end();
        }

        void end() {
            messages.add(Optional.empty());
        }
    }
}
