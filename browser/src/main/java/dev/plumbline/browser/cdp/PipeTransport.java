package dev.plumbline.browser.cdp;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** The framing of {@code --remote-debugging-pipe}: each message ends in a NUL byte. */
public final class PipeTransport implements Transport {
    private final InputStream fromBrowser;
    private final OutputStream toBrowser;
    private final byte[] buffer = new byte[1 << 16];
    private int position;
    private int limit;

    public PipeTransport(InputStream fromBrowser, OutputStream toBrowser) {
        this.fromBrowser = fromBrowser;
        this.toBrowser = toBrowser;
    }

    @Override
    public synchronized void send(byte[] message) throws IOException {
        toBrowser.write(message);
        toBrowser.write(0);
        toBrowser.flush();
    }

    @Override
    public byte @Nullable [] receive() throws IOException {
        var message = new ByteArrayOutputStream();
        while (limit >= 0) {
            int end = position;
            while (end < limit && buffer[end] != 0) {
                end++;
            }
            message.write(buffer, position, end - position);
            if (end < limit) {
                position = end + 1;
                return message.toByteArray();
            }
            position = 0;
            limit = fromBrowser.read(buffer);
        }
        return null;
    }
}
