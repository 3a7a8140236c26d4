package dev.plumbline.app.daemon;

import dev.plumbline.core.Cancellation;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.ServerSocket;
import org.jspecify.annotations.Nullable;

/**
 * A client's stdin, left untouched until the command reads it. It comes over a connection of its own, because bash can
 * signal the end of input only by closing one.
 */
final class RemoteInput extends InputStream {
    private final RemoteOutput output;
    private final Cancellation closing = new Cancellation();
    private @Nullable InputStream source;

    RemoteInput(RemoteOutput output) {
        this.output = output;
    }

    @Override
    public int read() throws IOException {
        return source().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return source().read(bytes, offset, length);
    }

    /** Also breaks a read that is waiting. */
    @Override
    public void close() {
        closing.cancel();
    }

    private synchronized InputStream source() throws IOException {
        if (source == null) {
            source = connect();
        }
        return source;
    }

    private InputStream connect() throws IOException {
        String secret = Address.newSecret();
        try (ServerSocket listener = closedWithThis(Wire.listen())) {
            output.requestStdin(listener.getLocalPort(), secret);
            while (true) {
                var wire = new Wire(closedWithThis(listener.accept()));
                if (wire.proves(secret)) {
                    return wire.in();
                }
                wire.close();
            }
        }
    }

    private <C extends Closeable> C closedWithThis(C socket) {
        var _ = closing.onCancel(() -> {
            try {
                socket.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        return socket;
    }
}
