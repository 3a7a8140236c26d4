package dev.plumbline.app.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.security.MessageDigest;
import jdk.net.ExtendedSocketOptions;

/** A loopback connection that carries fields, each ended by NUL: the one byte that no argument can hold. */
final class Wire implements AutoCloseable {
    private static final int MILLIS_TO_PROVE = 5000;

    private final Socket socket;
    private final InputStream in;
    private final OutputStream out;

    Wire(Socket socket) throws IOException {
        this.socket = socket;
        socket.setTcpNoDelay(true);
        in = new BufferedInputStream(new PromptlyAcknowledged(socket), 2048);
        out = new BufferedOutputStream(socket.getOutputStream());
    }

    static ServerSocket listen() throws IOException {
        return new ServerSocket(0, 256, InetAddress.ofLiteral("127.0.0.1"));
    }

    /** Whether the peer's next field is {@code secret}. A stranger gets neither much time nor memory. */
    boolean proves(String secret) {
        byte[] expected = (secret + '\0').getBytes(UTF_8);
        try {
            socket.setSoTimeout(MILLIS_TO_PROVE);
            boolean proven = MessageDigest.isEqual(expected, in.readNBytes(expected.length));
            socket.setSoTimeout(0);
            return proven;
        } catch (IOException e) {
            return false;
        }
    }

    String readField() throws IOException {
        var field = new ByteArrayOutputStream();
        for (int next = in.read(); next != 0; next = in.read()) {
            if (next < 0) {
                throw new EOFException();
            }
            field.write(next);
        }
        return field.toString(UTF_8);
    }

    /** Leaves with the next {@link #send} or flush. */
    void queue(String field) throws IOException {
        out.write(field.getBytes(UTF_8));
        out.write(0);
    }

    void send(String field) throws IOException {
        queue(field);
        out.flush();
    }

    InputStream in() {
        return in;
    }

    OutputStream out() {
        return out;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }

    /** Bash writes line by line and cannot turn Nagle's algorithm off, so a delayed ACK would stall it for 40 ms. */
    private static final class PromptlyAcknowledged extends FilterInputStream {
        private final Socket socket;

        PromptlyAcknowledged(Socket socket) throws IOException {
            super(socket.getInputStream());
            this.socket = socket;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            if (socket.supportedOptions().contains(ExtendedSocketOptions.TCP_QUICKACK)) {
                socket.setOption(ExtendedSocketOptions.TCP_QUICKACK, true);
            }
            return in.read(bytes, offset, length);
        }
    }
}
