package dev.plumbline.core;

import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** Reads {@code https_proxy}, {@code http_proxy} and {@code no_proxy} from the caller's environment. */
public final class Proxies {
    private Proxies() {}

    /** Throws {@link IllegalArgumentException} if the variable holds no address. */
    public static Optional<ProxySelector> toward(URI target, Caller caller) {
        boolean exempt = Arrays.stream(variable(caller, "no_proxy").orElse("").split("[,\\s]+"))
                .anyMatch(entry -> entry.equals("*")
                        || ("." + target.getHost()).endsWith("." + entry.replaceFirst("^\\*?\\.", "")));
        return variable(caller, target.getScheme() + "_proxy")
                .filter(_ -> !exempt)
                .map(address -> URI.create(address.contains("://") ? address : "http://" + address))
                .map(proxy -> ProxySelector.of(
                        new InetSocketAddress(proxy.getHost(), proxy.getPort() < 0 ? 80 : proxy.getPort())));
    }

    private static Optional<String> variable(Caller caller, String name) {
        return caller.variable(name).or(() -> caller.variable(name.toUpperCase(Locale.ROOT)));
    }
}
