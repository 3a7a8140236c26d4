package shop;

import com.sun.net.httpserver.HttpServer;
import java.net.InetSocketAddress;
import java.util.stream.Stream;

/** Serves the cart page, as in /?prices=20,15. */
public class Server {
    public static void main(String[] arguments) throws Exception {
        var server = HttpServer.create(new InetSocketAddress("127.0.0.1", Integer.parseInt(arguments[0])), 0);
        server.createContext("/", exchange -> {
            String query = exchange.getRequestURI().getQuery();
            String prices = query == null ? "20,15" : query.replace("prices=", "");
            var cart = new Cart(Stream.of(prices.split(",")).map(Integer::valueOf).toList());
            byte[] page = CartPage.html(cart).getBytes();
            exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
            exchange.close();
        });
        server.start();
    }
}
