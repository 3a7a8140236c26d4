package dev.plumbline.workflow.forge;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.data.Json;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** One response of a host's API. Its {@code json} is missing if the body was something else. */
record ApiResponse(int status, HttpHeaders headers, JsonNode json) {
    /** What GitHub asks for when a secondary limit names no time. */
    private static final Duration UNNAMED_WAIT = Duration.ofMinutes(1);

    static ApiResponse of(int status, HttpHeaders headers, String body) {
        try {
            return new ApiResponse(status, headers, Json.parse(body));
        } catch (JacksonException e) {
            return new ApiResponse(status, headers, MissingNode.getInstance());
        }
    }

    /** GraphQL reports its errors under status 200. */
    boolean succeeded() {
        return status / 100 == 2 && json.path("errors").isEmpty();
    }

    Optional<String> redirect() {
        return headers.firstValue("Location")
                .filter(_ -> List.of(301, 302, 307, 308).contains(status));
    }

    /** The host's own words for what went wrong. */
    String complaint() {
        return Stream.concat(Stream.of(json), json.path("errors").valueStream())
                .map(error -> error.isString()
                        ? error.asString()
                        : error.path("message")
                                .asString(error.path("field").asString("") + " "
                                        + error.path("code").asString("")))
                .map(String::strip)
                .filter(words -> !words.isEmpty())
                .collect(joining(": "));
    }

    /** How long to wait, if a rate limit refused the request. {@code earlier} counts the refusals before this one. */
    Optional<Duration> rateLimit(int earlier) {
        if (succeeded() || !List.of(200, 403, 429).contains(status)) {
            return Optional.empty();
        }
        boolean spent = headers.firstValue("X-RateLimit-Remaining").equals(Optional.of("0"));
        boolean named = status == 429 || complaint().toLowerCase(Locale.ROOT).contains("rate limit");
        return retryAfter()
                .or(() -> number("X-RateLimit-Reset")
                        .filter(_ -> spent)
                        .map(Instant::ofEpochSecond)
                        .map(this::until))
                .or(() -> Optional.of(UNNAMED_WAIT.multipliedBy(1L << earlier)).filter(_ -> named));
    }

    Optional<Duration> retryAfter() {
        return number("Retry-After")
                .map(Duration::ofSeconds)
                .or(() -> date("Retry-After").map(this::until));
    }

    /** Some of Gitea's lists give a total and no link. */
    boolean hasPageAfter(int seen) {
        return headers.allValues("Link").stream().anyMatch(link -> link.contains("rel=\"next\""))
                || (!json.isEmpty() && seen < number("X-Total-Count").orElse(0L));
    }

    /** By the host's clock, since ours may differ; and a second more, since both count whole seconds. */
    private Duration until(Instant time) {
        Duration left = Duration.between(date("Date").orElseGet(Instant::now), time);
        return (left.isNegative() ? Duration.ZERO : left).plusSeconds(1);
    }

    private Optional<Long> number(String header) {
        return headers.firstValue(header)
                .filter(value -> value.matches("\\d{1,12}"))
                .map(Long::parseLong);
    }

    private Optional<Instant> date(String header) {
        try {
            return headers.firstValue(header)
                    .map(value -> ZonedDateTime.parse(value, DateTimeFormatter.RFC_1123_DATE_TIME)
                            .toInstant());
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
