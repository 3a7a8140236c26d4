package dev.plumbline.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/** A local web server for fixtures. It answers as two sites, so that frames can be cross-site. */
final class Site implements AutoCloseable {
    private record Resource(int status, String type, String body) {}

    private final Map<String, Resource> resources = new ConcurrentHashMap<>();
    private final AtomicInteger pages = new AtomicInteger();
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Semaphore hanging = new Semaphore(0);
    private final HttpServer server;

    Site() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
        server.createContext("/", this::answer);
        server.start();
    }

    /** Serves the HTML at a new address. Its scripts can call {@code hit(value)}, which logs to the console. */
    String page(String html) {
        String head = "<!doctype html><meta charset=utf-8><script>const hit=v=>console.log('hit',String(v))</script>";
        return serve("/page" + pages.incrementAndGet(), 200, "text/html", head + html);
    }

    String crossSitePage(String html) {
        return page(html).replace("127.0.0.1", "localhost");
    }

    String serve(String path, int status, String type, String body) {
        resources.put(path, new Resource(status, type, body));
        return url(path);
    }

    /** {@code /slow} answers after a moment, {@code /hang} never, and anything unknown with 404. */
    String url(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }

    /** Answers every path that starts with this one. */
    void handle(String path, HttpHandler handler) {
        server.createContext(path, handler);
    }

    /** Answers, in place of the 404, every path that is not served. */
    void answerOthers(HttpHandler handler) {
        server.removeContext("/");
        server.createContext("/", exchange -> {
            if (resources.containsKey(exchange.getRequestURI().getPath())) {
                answer(exchange);
            } else {
                handler.handle(exchange);
            }
        });
    }

    void awaitHangingRequest() {
        hanging.acquireUninterruptibly();
    }

    @Override
    public void close() {
        closed.countDown();
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        try (exchange) {
            if (path.equals("/hang")) {
                hanging.release();
                closed.await();
            } else if (path.equals("/slow")) {
                Thread.sleep(150);
            }
            var unknown = new Resource(path.equals("/slow") ? 200 : 404, "text/plain", "nothing");
            Resource resource = resources.getOrDefault(path, unknown);
            byte[] body = resource.body().getBytes(UTF_8);
            exchange.getResponseHeaders().add("Content-Type", resource.type());
            exchange.sendResponseHeaders(resource.status(), body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
