package dev.plumbline.browser.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.Redactor;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The logins and extra headers of a session, each for one origin. Thread-safe. */
public final class Access {
    /** Chrome sets these itself, and refuses or ignores another value. */
    private static final Pattern RESERVED = Pattern.compile("(?i)host|content-length|connection|keep-alive|te|trailer"
            + "|transfer-encoding|upgrade|cookie2?|set-cookie|proxy-.*");

    /** Chrome speaks {@code digest}, and would let a Basic header of ours replace its answer. */
    record Login(String username, String password, boolean digest) {
        Header basic() {
            String encoded = Base64.getEncoder().encodeToString((username + ":" + password).getBytes(UTF_8));
            return new Header("Authorization", "Basic " + encoded);
        }
    }

    /** What an origin is sent, without the values. */
    public record Listed(String origin, String name) {}

    private final Redactor redactor;
    private final Map<String, Login> logins = new TreeMap<>();
    private final Map<String, List<Header>> headers = new TreeMap<>();

    /** Outlives the headers, as the requests that carried them do. */
    private final Set<String> namesEverSet = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    Access(Redactor redactor) {
        this.redactor = redactor;
    }

    public static Header extraHeader(String name, String value) {
        if (RESERVED.matcher(name).matches()) {
            throw Header.invalid(
                    "Chrome does not let " + name + " be set.",
                    "Leave it to Chrome. For a cookie, use 'plumb browser cookies set'.");
        }
        return Header.checked(name, value);
    }

    public synchronized void setLogin(String origin, String username, String password, boolean digest) {
        var login = new Login(username, password, digest);
        redactor.remember(password);
        redactor.remember(credential(login.basic()));
        logins.put(origin, login);
    }

    public synchronized void setHeader(String origin, Header header) {
        if (Redactor.isSecretName(header.name()) || Redactor.looksRandom(credential(header))) {
            redactor.remember(credential(header));
        }
        namesEverSet.add(header.name());
        headers.merge(origin, List.of(header), (others, added) -> Header.over(added, others));
    }

    /** A null origin stands for all. It counts what was removed. */
    public synchronized int clearLogins(@Nullable String origin) {
        int before = logins.size();
        logins.keySet().removeIf(each -> origin == null || each.equals(origin));
        return before - logins.size();
    }

    /** A null origin or name stands for all. It counts what was removed. */
    public synchronized int clearHeaders(@Nullable String origin, @Nullable String name) {
        int before = headers().size();
        headers.replaceAll((each, list) -> list.stream()
                .filter(header -> (origin != null && !each.equals(origin)) || (name != null && !header.is(name)))
                .toList());
        headers.values().removeIf(List::isEmpty);
        return before - headers().size();
    }

    public synchronized List<Listed> logins() {
        return logins.entrySet().stream()
                .map(entry -> new Listed(entry.getKey(), entry.getValue().username()))
                .toList();
    }

    public synchronized List<Listed> headers() {
        return headers.entrySet().stream()
                .flatMap(entry -> entry.getValue().stream().map(header -> new Listed(entry.getKey(), header.name())))
                .toList();
    }

    synchronized List<String> origins() {
        return Stream.concat(logins.keySet().stream(), headers.keySet().stream())
                .distinct()
                .toList();
    }

    synchronized boolean wasSet(String headerName) {
        return namesEverSet.contains(headerName);
    }

    synchronized Optional<Login> loginFor(String url) {
        return Origins.of(url).map(logins::get);
    }

    /**
     * An extra header replaces the page's own, and a login yields to it. A Basic login goes unasked, because Chrome would
     * keep one that answered a challenge, and go on using it after it was changed or cleared.
     */
    synchronized List<Header> addTo(List<Header> own, String url) {
        List<Header> extra = Origins.of(url).map(headers::get).orElse(List.of());
        return Header.over(
                Header.over(extra, own),
                loginFor(url).filter(login -> !login.digest()).map(Login::basic).stream()
                        .toList());
    }

    /** The value without a scheme such as "Bearer". */
    private static String credential(Header header) {
        return header.value().replaceFirst("^\\w+ +", "");
    }
}
