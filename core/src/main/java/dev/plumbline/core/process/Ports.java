package dev.plumbline.core.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.function.UnaryOperator;

/** Gives an app a port of its own. */
public final class Ports {
    private Ports() {}

    /** Replaces {@code {port}} by one port that is free now, the same in every text. */
    public static UnaryOperator<String> filler() {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String port = String.valueOf(socket.getLocalPort());
            return text -> text.replace("{port}", port);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot find a free port", e);
        }
    }
}
