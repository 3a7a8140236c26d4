package dev.plumbline.workflow.proof;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.process.Capture;
import dev.plumbline.core.process.Child;
import dev.plumbline.core.process.Ports;
import dev.plumbline.core.process.Program;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/** The project's app, started on a port of its own and seen to answer. */
public final class RunningApp implements AutoCloseable {
    static final String START_FAILED = "APP_START_FAILED";

    private static final Duration POLL_INTERVAL = Duration.ofMillis(50);
    private static final int CONNECT_LIMIT_MILLIS = 1000;

    private final Child process;
    private final URI url;

    private RunningApp(Child process, URI url) {
        this.process = process;
        this.url = url;
    }

    public static RunningApp start(Caller caller, AppSettings settings) {
        UnaryOperator<String> withPort = Ports.filler();
        URI url = URI.create(withPort.apply(settings.url()));
        if (isListening(url)) {
            throw new PlumbException(
                    "APP_PORT_BUSY",
                    url + " answers before the app was started, so it would not be this change that is checked.",
                    "Stop what runs there, or use {port} in app.start and app.url.");
        }
        String command = withPort.apply(settings.start());
        var output = new Capture();
        var app = new RunningApp(Program.shellAwaitingJobs(caller, command).start("", output, output), url);
        Deadline deadline = caller.deadline(settings.timeout());
        try {
            while (!isListening(url)) {
                if (!app.process.isAlive() || deadline.isExpired()) {
                    String ending = deadline.isExpired()
                            ? "did not answer at " + url + " within app.timeoutSeconds"
                            : "ended before it answered at " + url;
                    throw new PlumbException(
                            START_FAILED,
                            "'" + command + "' " + ending + ":\n" + Capture.tail(output.text()),
                            "Make the app start in a clean checkout and stay in the foreground.");
                }
                Deadline.unlimited(caller.cancellation()).pause(POLL_INTERVAL);
            }
            return app;
        } catch (RuntimeException e) {
            app.close();
            throw e;
        }
    }

    /** Routes are relative to app.url, also where that has a path. */
    public String urlOf(String route) {
        return route.equals("/")
                ? url.toString()
                : url.toString().replaceFirst("/$", "") + "/" + route.replaceFirst("^/", "");
    }

    @Override
    public void close() {
        process.close();
    }

    /** Any address of the host will do, as in a browser: "localhost" may be served on IPv4 or IPv6 alone. */
    private static boolean isListening(URI url) {
        int port = url.getPort() >= 0 ? url.getPort() : url.getScheme().equalsIgnoreCase("https") ? 443 : 80;
        try {
            return Arrays.stream(InetAddress.getAllByName(url.getHost()))
                    .anyMatch(address -> accepts(new InetSocketAddress(address, port)));
        } catch (UnknownHostException e) {
            return false;
        }
    }

    private static boolean accepts(InetSocketAddress address) {
        try (var socket = new Socket()) {
            socket.connect(address, CONNECT_LIMIT_MILLIS);
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
