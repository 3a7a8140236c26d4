package dev.plumbline.browser.read;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.page.Page;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.TextFiles;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** A caller's JavaScript, run in the page's own world. Each run executes it exactly once. */
public record Script(String source) {
    public static final String FAILED = "BROWSER_EVAL_FAILED";

    private static final String RUNNER = TextFiles.resource(Script.class, "evaluate.js");
    private static final Map<String, ?> OPTIONS =
            Map.of("awaitPromise", true, "returnByValue", true, "userGesture", true);
    private static final Duration TIME_TO_ANSWER = Duration.ofMillis(250);

    /** In the tab's main document, with one call. Throws {@link CdpException} if the document goes first. */
    public Value run(Page page, Deadline deadline) {
        var call = Map.of("expression", "(" + RUNNER + ")(" + Json.compact(source) + ")");
        return await(page, page.channel(), "Runtime.evaluate", call, deadline);
    }

    /** In the frame of the element that {@link World#handleInPage} gave this handle for. */
    public Value runOn(Page page, Channel channel, String handle, Deadline deadline) {
        var call = Map.of(
                "functionDeclaration", RUNNER, "objectId", handle, "arguments", List.of(Map.of("value", source)));
        try {
            return await(page, channel, "Runtime.callFunctionOn", call, deadline);
        } finally {
            channel.tell("Runtime.releaseObject", Map.of("objectId", handle));
        }
    }

    private static Value await(Page page, Channel channel, String method, Map<String, ?> call, Deadline deadline) {
        Map<String, Object> parameters = new HashMap<>(OPTIONS);
        parameters.putAll(call);
        CompletableFuture<JsonNode> reply = channel.send(method, parameters);
        try {
            return result(page, deadline.await(reply));
        } finally {
            if (!reply.isDone()) {
                breakLoop(channel);
            }
        }
    }

    private static Value result(Page page, JsonNode reply) {
        JsonNode answer = reply.at("/result/value");
        if (answer.has("invalid")) {
            throw PlumbException.usage(
                    "BROWSER_EVAL_INVALID",
                    "The code is not JavaScript: "
                            + page.printable(answer.path("invalid").asString("")) + ".",
                    "Nothing ran. Check the shell's quoting, or pass the code on stdin with '-'.");
        }
        if (!answer.has("type")) {
            String thrown = answer.has("thrown")
                    ? Value.parse("error", answer.path("thrown").asString(), page.redactor())
                            .text()
                    : reply.at("/result/description").asString("");
            throw new PlumbException(
                    FAILED,
                    "The code threw: " + page.printable(thrown),
                    "What it did before that stays done. Correct it and run it again.");
        }
        return Value.parse(answer.path("type").asString(), answer.path("json").asString(""), page.redactor());
    }

    /** On a page that is only waiting for a promise, Chrome would end the next script instead. So it is asked first. */
    private static void breakLoop(Channel channel) {
        if (!Deadline.after(TIME_TO_ANSWER).completes(channel.send("Runtime.evaluate", Map.of("expression", "0")))) {
            Deadline.after(TIME_TO_ANSWER).completes(channel.send("Runtime.terminateExecution", Map.of()));
        }
    }
}
