package dev.plumbline.browser.cdp;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Carries whole protocol messages to and from a browser. */
public interface Transport {
    /** Thread-safe. */
    void send(byte[] message) throws IOException;

    /** Blocks for the next message; null once the browser has gone. Called by one thread only. */
    byte @Nullable [] receive() throws IOException;
}
