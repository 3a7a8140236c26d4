package dev.plumbline.agents;

import dev.plumbline.core.Deadline;
import dev.plumbline.core.data.JsonRpc;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiFunction;
import tools.jackson.databind.JsonNode;

/**
 * JSON-RPC with an ACP agent. The official Java SDK (0.14.0) is not used: it drops the tokens in a prompt's response,
 * is no Java module, and would bring Reactor, SLF4J and a second Jackson for what is done here.
 */
final class AcpConnection {

    /** The agent answered a request with an error. */
    static final class Refusal extends RuntimeException {
        private static final int AUTHENTICATION_REQUIRED = -32000;

        private final int code;

        Refusal(JsonNode error) {
            super((error.path("message").asString("") + " " + (error.has("data") ? error.get("data") : "")).strip());
            code = error.path("code").asInt(0);
        }

        AgentFailure failure() {
            String text = String.valueOf(getMessage());
            AgentFailure.Kind kind = Failures.ofText(text);
            // Gemini CLI also uses this code for other failures.
            boolean signIn = kind == AgentFailure.Kind.OTHER && code == AUTHENTICATION_REQUIRED;
            return Failures.told(signIn ? AgentFailure.Kind.AUTH : kind, "It", text, null);
        }
    }

    /** The agent ended without answering. */
    static final class Closed extends RuntimeException {}

    private final AgentProcess process;
    private final BiFunction<String, JsonNode, Optional<Map<String, ?>>> client;
    private final JsonRpc rpc;
    private final CompletableFuture<JsonNode> closed = new CompletableFuture<>();

    /** {@code client} gets each method and its parameters, and gives the result of those that it knows. */
    AcpConnection(AgentProcess process, BiFunction<String, JsonNode, Optional<Map<String, ?>>> client) {
        this.process = process;
        this.client = client;
        rpc = new JsonRpc(process::sendJson);
    }

    /** Runs the agent, and meanwhile {@code dialogue} on a thread of its own, where it may wait for answers. */
    AgentProcess.Ending run(Runnable dialogue, Runnable interrupt, Deadline deadline) {
        var done = CompletableFuture.runAsync(
                () -> {
                    try {
                        dialogue.run();
                    } catch (Closed e) {
                        // The process's ending tells why.
                    } finally {
                        process.dismiss();
                    }
                },
                Thread::startVirtualThread);
        AgentProcess.Ending ending;
        try {
            ending = process.run(this::read, interrupt, deadline);
        } finally {
            closed.completeExceptionally(new Closed());
        }
        Deadline.unlimited(deadline.cancellation()).await(done);
        return ending;
    }

    JsonNode initialize() {
        return call("initialize", Map.of("protocolVersion", 1, "clientCapabilities", Map.of()));
    }

    JsonNode call(String method, Map<String, ?> parameters) {
        CompletableFuture<JsonNode> answer = rpc.ask(method, parameters).response();
        JsonNode response;
        try {
            response = answer.applyToEither(closed, first -> first).join();
        } catch (CompletionException e) {
            throw new Closed();
        }
        if (response.hasNonNull("error")) {
            throw new Refusal(response.path("error"));
        }
        return response.path("result");
    }

    void tell(String method, Map<String, ?> parameters) {
        rpc.tell(method, parameters);
    }

    private void read(JsonNode message) {
        JsonNode id = message.path("id");
        if (!message.has("method")) {
            rpc.settle(message);
            return;
        }
        Optional<Map<String, ?>> result = client.apply(message.path("method").asString(""), message.path("params"));
        if (message.has("id")) {
            // OpenCode asks for fs/write_text_file although it was not offered, and goes on after this error.
            result.ifPresentOrElse(
                    known -> rpc.answer(id, known), () -> rpc.refuse(id, JsonRpc.METHOD_NOT_FOUND, "Method not found"));
        }
    }
}
