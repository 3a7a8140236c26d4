package dev.plumbline.app.mcp;

import dev.plumbline.core.Cancellation;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.JsonRpc;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import tools.jackson.databind.JsonNode;

/** Answers each {@code tools/call} with the result of its job, or with "pending" before the client would give up. */
final class Calls implements AutoCloseable {
    /** For a script that sends its requests and closes stdin at once. Clients wait two seconds before a signal. */
    private static final Duration TIME_TO_FINISH = Duration.ofSeconds(1);

    private record Open(Cancellation cancellation, CompletableFuture<Boolean> closed) {}

    private final ExecutorService threads = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("mcp-", 1).factory());
    private final Map<JsonNode, Open> open = new ConcurrentHashMap<>();
    private final JsonRpc rpc;
    private final Tools tools;
    private final Jobs jobs;
    private final Duration patience;

    Calls(JsonRpc rpc, Tools tools, Execution execution, Duration patience) {
        this.rpc = rpc;
        this.tools = tools;
        this.patience = patience;
        jobs = new Jobs(execution, threads);
    }

    /** Never waits, so that the next message can be read. */
    void begin(JsonNode id, JsonNode parameters) {
        String name = parameters.path("name").asString("");
        Optional<Tool> tool = tools.find(name);
        if (tool.isEmpty() && !name.equals(Tools.PENDING)) {
            List<String> names =
                    tools.definitions().stream().map(Definition::name).toList();
            rpc.refuse(id, JsonRpc.INVALID_PARAMS, "Unknown tool '" + name + "'. " + Names.suggest(name, names));
            return;
        }
        var arguments = new Arguments(parameters.path("arguments"));
        var progress = new Progress(rpc, parameters.path("_meta").path("progressToken"));
        try {
            Job job = tool.isPresent()
                    ? jobs.start(tool.get().request(arguments), name.startsWith("browser_"), progress)
                    : pickUp(arguments, progress);
            var call = new Open(new Cancellation(), new CompletableFuture<>());
            open.put(id, call);
            threads.execute(() -> follow(id, call, job, progress));
        } catch (PlumbException e) {
            answer(id, List.of(Map.of("type", "text", "text", String.valueOf(e.getMessage()))), true);
        }
    }

    void cancel(JsonNode id) {
        Optional.ofNullable(open.get(id)).ifPresent(call -> call.cancellation().cancel());
    }

    private Job pickUp(Arguments arguments, Progress progress) {
        arguments.requireAmong(List.of("job", "cancel"));
        Job job = jobs.kept(arguments.required("job"));
        job.transcript().listen(progress);
        if (arguments.flag("cancel")) {
            threads.execute(job.cancellation()::cancel);
        }
        return job;
    }

    private void follow(JsonNode id, Open call, Job job, Progress progress) {
        try {
            boolean ended;
            try (progress) {
                ended = Deadline.unlimited(call.cancellation()).within(patience).completes(job.status());
            }
            if (ended) {
                jobs.forget(job);
            } else {
                job.transcript()
                        .add("pending: this goes on. Get its result with the tool 'pending', job " + jobs.keep(job)
                                + ".");
            }
            answer(id, job.transcript().take(), ended && job.status().join() != ExitStatus.DONE.code());
        } catch (PlumbException cancelled) {
            // The protocol wants no answer to a cancelled request.
            jobs.forget(job);
            job.cancellation().cancel();
        } finally {
            open.remove(id);
            call.closed().complete(true);
        }
    }

    private void answer(JsonNode id, List<Map<String, String>> content, boolean failed) {
        rpc.answer(id, failed ? Map.of("content", content, "isError", true) : Map.of("content", content));
    }

    @Override
    public void close() {
        Deadline grace = Deadline.after(TIME_TO_FINISH);
        open.values().forEach(call -> grace.completes(call.closed()));
        jobs.close();
    }
}
