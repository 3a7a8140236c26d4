package dev.plumbline.browser.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.journal.PageText;
import dev.plumbline.browser.network.Paused;
import dev.plumbline.core.Redactor;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Judges a request by its method, its path, the operation that it names and the keys that it carries. */
record Writes(Rules rules) {
    private static final Set<String> READING = Set.of("GET", "HEAD", "OPTIONS");
    private static final Set<String> SCRIPTED = Set.of("XHR", "Fetch");
    private static final int MOST_READ = 64 << 10;
    private static final int MOST_SHOWN = 2000;

    /** A key and the start of its value, in JSON, a query, a form or a multipart form. */
    private static final Pattern PAIR = Pattern.compile(
            "(?<![\\w\\[\\].-])([\\w\\[\\].-]{1,60}+)(?:\"\\s{0,9}+:\\s{0,9}+\"?|=|\"\r\n\r\n)([\\w./-]{0,60}+)");

    private static final Pattern OPERATION =
            Pattern.compile("(?i)_?method|action|act|op|operation(?:Name)?|cmd|command|do|intent|status|state");
    private static final Pattern GRAPH = Pattern.compile(
            "\"query\"\\s*+:\\s*+\"(?:\\s|\\\\n)*+(query\\b|\\{|mutation\\b)([^{]{0,300}+\\{(?:\\s|\\\\n)*+\\w*+)?");

    static boolean reads(Paused request) {
        return READING.contains(request.method());
    }

    /** Whether a script's GET names a deed, as {@code /api/delete?id=7} does. */
    boolean isCommand(Paused request) {
        return request.method().equals("GET") && SCRIPTED.contains(request.type()) && isCommand(request.url(), false);
    }

    /** With {@code needsObject}, the address must also say what the deed is done to. */
    boolean isCommand(String url, boolean needsObject) {
        String path = pathOf(url);
        String last = path.replaceFirst("(?:\\.\\w+|(?:/\\d+)?/?)$", "").replaceFirst(".*/", "");
        return (!needsObject || url.contains("?") || path.matches(".*\\d.*"))
                && (rules.commands.occurIn(Wording.ofCode(last))
                        || operations(queryOf(url)).anyMatch(name -> rules.commands.occurIn(Wording.ofCode(name))));
    }

    /** A {@code suspect} request needs a sign that it is harmless, and any other a sign that it is not. */
    Optional<Reason> judge(Paused request, boolean suspect) {
        if (reads(request) && !isCommand(request)) {
            return Optional.empty();
        }
        String body = request.body().substring(0, Math.min(request.body().length(), MOST_READ));
        String data = queryOf(request.url()) + "\n" + body;
        List<MatchResult> graph = GRAPH.matcher(body).results().toList();
        List<String> mutations = graph.stream()
                .filter(found -> found.group(1).equals("mutation"))
                .map(found -> requireNonNullElse(found.group(2), "").replaceAll("\\([^)]*+\\)|\\\\n", " "))
                .toList();
        if (!graph.isEmpty() && mutations.isEmpty()) {
            return Optional.empty();
        }
        // The method comes first, so that a DELETE in a cart is as harmless as the cart.
        // An id at the end is kept as a word, since /messages sends one and /messages/31 only changes one.
        String path = decoded(pathOf(request.url())).replaceFirst("/\\d+/?$", "/id");
        Wording deed = Wording.ofCode(request.method().replace("POST", "") + " " + path + " "
                + operations(data).collect(joining(" ")) + " " + String.join(" ", mutations));
        Optional<Reason> own = rules.own.reasons(Rules.Place.REQUESTS, deed).findFirst();
        if (own.isPresent()) {
            return own;
        }
        // The last word decides: /cart/checkout pays, and /checkout/validate does not.
        int harmless = rules.harmlessRequests.lastEndIn(deed);
        Optional<Reason> named = rules.all
                .reasons(Rules.Place.REQUESTS, deed)
                .filter(reason -> rules.all.terms(Rules.Place.REQUESTS, reason).lastEndIn(deed) > harmless)
                .findFirst();
        if (named.isEmpty() && harmless >= 0) {
            return named;
        }
        Wording keys = Wording.ofCode(
                PAIR.matcher(data).results().map(pair -> pair.group(1)).collect(joining(" ")));
        boolean pays =
                rules.all.terms(Rules.Place.FIELDS, Reason.PAYMENT_REQUIRED).occurIn(keys);
        if (pays && named.filter(reason -> !reason.isApprovable()).isEmpty()) {
            return Optional.of(Reason.PAYMENT_REQUIRED);
        }
        return named.or(() -> Optional.of(Reason.IRREVERSIBLE_BOUNDARY).filter(_ -> suspect || reads(request)));
    }

    static Stop describe(Reason reason, Paused request, Redactor redactor) {
        List<String> details = new ArrayList<>();
        if (!request.body().isEmpty()) {
            String masked = redactor.maskData(request.body());
            boolean form = masked.chars().noneMatch(character -> character == '"' || character == ' ');
            details.add("payload: " + PageText.line(form ? decoded(masked) : masked, MOST_SHOWN));
        }
        if (!request.isWhole()) {
            details.add("with a file or a stream that cannot be shown");
        }
        return new Stop(
                reason,
                Stop.siteOf(request.url()),
                "send " + line(request, redactor),
                details,
                request.url() + "\0" + request.body() + (request.isWhole() ? "" : request.id()));
    }

    static String line(Paused request, Redactor redactor) {
        return PageText.line(
                request.method() + " " + redactor.mask(request.url().replaceFirst("^\\w+://[^/]*", "")), MOST_SHOWN);
    }

    private static Stream<String> operations(String data) {
        return PAIR.matcher(data)
                .results()
                .filter(pair -> OPERATION.matcher(pair.group(1)).matches())
                .map(pair -> pair.group(2));
    }

    private static String pathOf(String url) {
        return url.replaceFirst("^\\w+://[^/?#]*", "").replaceFirst("[?#].*", "");
    }

    private static String queryOf(String url) {
        return url.contains("?") ? url.substring(url.indexOf('?') + 1) : "";
    }

    private static String decoded(String text) {
        return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
    }
}
