package dev.plumbline.browser.install;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Proxies;
import dev.plumbline.core.Redactor;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/** Downloads through the caller's proxy. */
public final class Web implements AutoCloseable {
    private static final Duration LONGEST_SILENCE = Duration.ofSeconds(60);
    private static final Duration TICK = Duration.ofMillis(100);
    private static final long LARGEST_ARCHIVE = 2L << 30;
    private static final long LARGEST_TEXT = 16 << 20;

    private final Caller caller;
    private final List<HttpClient> clients = new ArrayList<>();

    public Web(Caller caller) {
        this.caller = caller;
    }

    static PlumbException failed(String url, String cause) {
        return new PlumbException(
                Shelf.FAILED,
                new Redactor().mask("Cannot use " + url + ": " + cause + "."),
                "Check --build, the network and https_proxy, or name a mirror with --mirror.");
    }

    String text(String url) {
        var answer =
                request(url, HttpResponse.BodyHandlers.limiting(HttpResponse.BodyHandlers.ofString(), LARGEST_TEXT));
        if (!caller.deadline(LONGEST_SILENCE).completes(answer)) {
            throw failed(url, "no answer came");
        }
        return body(url, answer);
    }

    void download(String url, Path file, String label) {
        var size = new AtomicLong();
        HttpResponse.BodyHandler<Path> toFile = head -> {
            size.set(
                    head.statusCode() == 200
                            ? head.headers().firstValueAsLong("Content-Length").orElse(0)
                            : 0);
            return HttpResponse.BodySubscribers.ofFile(file);
        };
        var answer = request(url, HttpResponse.BodyHandlers.limiting(toFile, LARGEST_ARCHIVE));
        try (var bar = new ProgressBar(caller.console(), label)) {
            long received = 0;
            Deadline silence = caller.deadline(LONGEST_SILENCE);
            for (boolean done = false; !done; ) {
                done = caller.deadline(TICK).completes(answer);
                if (file.toFile().length() > received) {
                    received = file.toFile().length();
                    silence = caller.deadline(LONGEST_SILENCE);
                    bar.show(received, size.get());
                } else if (silence.isExpired()) {
                    throw failed(url, "nothing came for " + Names.of(LONGEST_SILENCE));
                }
            }
        }
        var _ = body(url, answer);
    }

    @Override
    public void close() {
        clients.forEach(HttpClient::shutdownNow);
    }

    private <T> CompletableFuture<HttpResponse<T>> request(String url, HttpResponse.BodyHandler<T> handler) {
        try {
            HttpRequest request = HttpRequest.newBuilder(URI.create(url)).build();
            var builder = HttpClient.newBuilder().followRedirects(HttpClient.Redirect.NORMAL);
            Proxies.toward(request.uri(), caller).ifPresent(builder::proxy);
            clients.add(builder.build());
            return clients.getLast().sendAsync(request, handler);
        } catch (IllegalArgumentException e) {
            throw failed(url, "it or the proxy is not a web address");
        }
    }

    private static <T> T body(String url, CompletableFuture<HttpResponse<T>> finished) {
        if (finished.isCompletedExceptionally()) {
            Throwable cause = finished.exceptionNow();
            throw failed(url, requireNonNullElse(cause.getMessage(), "the server cannot be reached"));
        }
        HttpResponse<T> response = finished.join();
        if (response.statusCode() != 200) {
            throw failed(url, "HTTP " + response.statusCode());
        }
        return response.body();
    }
}
