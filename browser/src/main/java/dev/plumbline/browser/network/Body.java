package dev.plumbline.browser.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.Deadline;
import dev.plumbline.core.data.Json;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The body of a request or a response: its text, its bytes in Base64, or why it is absent. */
public record Body(
        long size,
        @Nullable String text,
        @Nullable String base64,
        @Nullable String absent) {
    static final int LARGEST = 2 << 20;
    static final Body EMPTY = new Body(0, "", null, null);
    private static final Duration TIME_TO_READ = Duration.ofSeconds(2);

    static Body absent(long size, String why) {
        return new Body(size, null, null, why);
    }

    static Body ofRequest(Exchange exchange, Deadline deadline) {
        Exchange.Sent sent = exchange.sent();
        if (sent.body() != null) {
            return of(sent.body().getBytes(UTF_8));
        }
        long size = Header.contentLength(Header.all(Json.parse(sent.headers()))).orElse(0L);
        return sent.hasBody() ? ask(exchange, "Network.getRequestPostData", "postData", size, deadline) : EMPTY;
    }

    static Body ofResponse(Exchange exchange, Deadline deadline) {
        Exchange.Answer answer = exchange.answer();
        if (answer == null || answer.redirect() != null) {
            return absent(0, answer == null ? "no response came" : "Chrome does not read the body of a redirect");
        }
        // Also before its end, which never comes for a no-store response that the page does not read.
        long size = exchange.source().size();
        return ask(exchange, "Network.getResponseBody", "body", size, deadline);
    }

    Body map(UnaryOperator<String> change) {
        return text == null ? this : new Body(size, change.apply(text), null, null);
    }

    private static Body ask(Exchange exchange, String method, String field, long size, Deadline deadline) {
        if (size > LARGEST) {
            return absent(size, "it is larger than 2 MB");
        }
        var reply = exchange.source()
                .channel()
                .send(method, Map.of("requestId", exchange.sent().requestId()));
        if (!deadline.within(TIME_TO_READ).completes(reply)) {
            deadline.check();
            return absent(size, "the page did not hand it over");
        }
        if (reply.isCompletedExceptionally()) {
            return absent(size, exchange.end() == null ? "the request has not ended" : "Chrome did not keep it");
        }
        String content = reply.join().path(field).asString("");
        boolean encoded = reply.join().path("base64Encoded").asBoolean(false);
        return of(encoded ? Base64.getDecoder().decode(content) : content.getBytes(UTF_8));
    }

    /** Text is told by its bytes and not by its type, so that a mislabelled body is masked too. */
    private static Body of(byte[] bytes) {
        try {
            return new Body(
                    bytes.length,
                    UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString(),
                    null,
                    null);
        } catch (CharacterCodingException e) {
            return new Body(bytes.length, null, Base64.getEncoder().encodeToString(bytes), null);
        }
    }
}
