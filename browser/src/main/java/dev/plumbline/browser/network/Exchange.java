package dev.plumbline.browser.network;

import dev.plumbline.browser.cdp.Channel;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One request and what came of it, with nothing masked. Each hop of a redirect is one. Headers are kept as JSON text,
 * which takes a fraction of the memory of a tree. Times ending in "At" are seconds on Chrome's monotonic clock.
 */
public record Exchange(
        long id,
        Sent sent,
        @Nullable Answer answer,
        @Nullable End end,
        Source source,
        boolean mocked) {
    static final int FIRST_ERROR_STATUS = 400;

    /** {@code body} is null if there is none or if it was too large to come with the event. */
    record Sent(
            String requestId,
            String type,
            String method,
            String url,
            String headers,
            boolean hasBody,
            @Nullable String body,
            Instant time,
            double sentAt) {
        Sent withHeaders(String newHeaders) {
            return new Sent(requestId, type, method, url, newHeaders, hasBody, body, time, sentAt);
        }
    }

    /** {@code onWire} is false for an answer from a cache, a service worker or a mock. */
    record Answer(
            int status,
            String statusText,
            String protocol,
            String mimeType,
            String headers,
            @Nullable String redirect,
            boolean onWire,
            double answeredAt) {
        Answer withHeaders(String newHeaders) {
            return new Answer(status, statusText, protocol, mimeType, newHeaders, redirect, onWire, answeredAt);
        }
    }

    record End(@Nullable String error, boolean cancelled, double endedAt) {}

    /** Where to ask for the bodies, and how many decoded bytes of the response have come. */
    record Source(Channel channel, long size) {}

    public String url() {
        return sent.url();
    }

    public String method() {
        return sent.method();
    }

    public Instant time() {
        return sent.time();
    }

    /** That of the tab, frame or worker which it belongs to. */
    public Channel channel() {
        return source.channel();
    }

    /** Zero until it is answered. */
    public int status() {
        return answer == null ? 0 : answer.status();
    }

    public boolean isFailure() {
        return (answer != null && answer.status() >= FIRST_ERROR_STATUS) || error() != null;
    }

    @Nullable
    String error() {
        return end == null || end.cancelled() ? null : end.error();
    }

    /** The status, or what stands in its place. */
    String outcome() {
        String error = error();
        if (answer != null) {
            return answer.status() + (error == null || answer.status() >= FIRST_ERROR_STATUS ? "" : " " + error);
        }
        return error != null ? error : end == null ? "unanswered" : "cancelled";
    }

    double millisToAnswer() {
        return answer == null ? millis() : millisUntil(answer.answeredAt());
    }

    double millis() {
        return Math.max(
                end == null ? 0 : millisUntil(end.endedAt()), answer == null ? 0 : millisUntil(answer.answeredAt()));
    }

    Exchange with(Answer newAnswer) {
        return new Exchange(id, sent, newAnswer, end, source, mocked);
    }

    Exchange with(End newEnd) {
        return new Exchange(id, sent, answer, newEnd, source, mocked);
    }

    /** A request can start on one channel and go on in another. */
    Exchange receivedOn(Channel channel, long bytes) {
        return new Exchange(id, sent, answer, end, new Source(channel, source.size() + bytes), mocked);
    }

    private double millisUntil(double moment) {
        return Math.max(0, moment - sent.sentAt()) * 1000;
    }
}
