package dev.plumbline.app.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.concurrent.Semaphore;

/**
 * A client's stdout and stderr, in the frames that cost bash least. Stdout is held back until something else happens,
 * so that the usual reply leaves in one piece with its exit status. Thread-safe.
 */
final class RemoteOutput {
    private static final char STDOUT = '1';
    private static final char STDERR = '2';

    /** Bash reads a socket byte by byte; past this size, starting {@code head} is quicker. */
    private static final int LARGEST_INLINE = 768;

    /** Fits the socket's buffers, so it arrives whole whatever becomes of the daemon. */
    private static final int LARGEST_UNCONFIRMED = 64 << 10;

    private static final int LARGEST_HELD = 1 << 20;

    private final Wire wire;
    private final ByteArrayOutputStream held = new ByteArrayOutputStream();
    private final Semaphore receipts = new Semaphore(0);
    private volatile boolean clientLeft;
    private boolean forwardsStdin;

    RemoteOutput(Wire wire) {
        this.wire = wire;
    }

    PrintStream stdout() {
        return new PrintStream(new Channel(STDOUT), false, UTF_8);
    }

    PrintStream stderr() {
        return new PrintStream(new BufferedOutputStream(new Channel(STDERR)), true, UTF_8);
    }

    /** Takes the client's receipts for blocks, and returns when the client has gone. */
    void awaitDeparture() {
        try {
            while (wire.in().read() >= 0) {
                receipts.release();
            }
        } catch (IOException e) {
            // A reset connection is a departure too.
        }
        clientLeft = true;
        receipts.release();
    }

    synchronized void requestStdin(int port, String secret) throws IOException {
        releaseHeld();
        forwardsStdin = true;
        wire.send(String.format(Locale.ROOT, "I%05d %s", port, secret));
    }

    synchronized void exit(int status) throws IOException {
        if (status == 0 && !forwardsStdin && held.size() > LARGEST_INLINE && held.size() <= LARGEST_UNCONFIRMED) {
            // The client has nothing left to do, so it saves a fork by becoming the program that copies.
            wire.queue("E" + held.size());
            held.writeTo(wire.out());
            wire.out().flush();
        } else {
            releaseHeld();
            wire.send("X" + status);
        }
    }

    private synchronized void write(char stream, byte[] bytes, int offset, int length) throws IOException {
        if (stream == STDOUT && held.size() + length <= LARGEST_HELD) {
            held.write(bytes, offset, length);
        } else {
            releaseHeld();
            frame(stream, bytes, offset, length);
            wire.out().flush();
        }
    }

    private void releaseHeld() throws IOException {
        byte[] bytes = held.toByteArray();
        held.reset();
        frame(STDOUT, bytes, 0, bytes.length);
    }

    private void frame(char stream, byte[] bytes, int offset, int length) throws IOException {
        if (clientLeft) {
            throw new IOException("The client has left.");
        }
        if (length > LARGEST_INLINE || !survivesBash(bytes, offset, length)) {
            wire.queue("B" + stream + length);
            wire.out().write(bytes, offset, length);
            wire.out().flush();
            // Some versions of head read ahead, so nothing may follow a block until it has been taken.
            receipts.acquireUninterruptibly();
        } else if (length > 0) {
            wire.out().write(stream);
            wire.out().write(bytes, offset, length);
            wire.out().write(0);
        }
    }

    /** Bash cannot hold NUL, and uses 0x01 and 0x7f as marks of its own. */
    private static boolean survivesBash(byte[] bytes, int offset, int length) {
        for (int i = offset; i < offset + length; i++) {
            if (bytes[i] == 0 || bytes[i] == 1 || bytes[i] == 0x7f) {
                return false;
            }
        }
        return true;
    }

    private final class Channel extends OutputStream {
        private final char stream;

        Channel(char stream) {
            this.stream = stream;
        }

        @Override
        public void write(int single) throws IOException {
            write(new byte[] {(byte) single}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            RemoteOutput.this.write(stream, bytes, offset, length);
        }
    }
}
