package dev.plumbline.app.mcp;

import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;

/** The jobs under way, and those whose result waits to be picked up. Thread-safe. */
final class Jobs implements AutoCloseable {
    /** Longer than a child is given to quit, and shorter than the process is after a signal. */
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(5);

    private final Execution execution;
    private final Executor threads;
    private final Set<Job> running = ConcurrentHashMap.newKeySet();
    private final Map<Integer, Job> pending = new TreeMap<>();
    private CompletableFuture<?> lastInLine = CompletableFuture.completedFuture(true);
    private int lastNumber;

    Jobs(Execution execution, Executor threads) {
        this.execution = execution;
        this.threads = threads;
    }

    /**
     * A repeat of a pending request joins its job, so that nothing is done twice.
     *
     * @param inLine whether it waits for earlier such jobs, as a click sent right after a fill must
     */
    synchronized Job start(Request request, boolean inLine, Progress progress) {
        for (Job job : pending.values()) {
            if (job.request().equals(request)) {
                job.transcript().listen(progress);
                job.transcript().progress("This is the same call from earlier, which was not run again.");
                return job;
            }
        }
        var job = new Job(request);
        job.transcript().listen(progress);
        CompletableFuture<?> turn = inLine ? lastInLine : CompletableFuture.completedFuture(true);
        if (inLine) {
            // A cancelled job leaves early, and must not let the next one pass those before it.
            lastInLine = CompletableFuture.allOf(turn, job.status());
        }
        running.add(job);
        threads.execute(() -> {
            try {
                job.run(turn, execution);
            } finally {
                running.remove(job);
            }
        });
        return job;
    }

    /** Keeps the job for a later call, and gives the number to ask for. */
    synchronized int keep(Job job) {
        for (Map.Entry<Integer, Job> kept : pending.entrySet()) {
            if (kept.getValue().equals(job)) {
                return kept.getKey();
            }
        }
        pending.put(++lastNumber, job);
        return lastNumber;
    }

    synchronized Job kept(String number) {
        return pending.entrySet().stream()
                .filter(kept -> kept.getKey().toString().equals(number))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(() -> PlumbException.usage(
                        "JOB_UNKNOWN",
                        "Job " + number + " is not pending: its result was given, or the server has restarted.",
                        pending.isEmpty() ? "Look at the present state." : "Pending are " + pending.keySet() + "."));
    }

    synchronized void forget(Job job) {
        pending.values().remove(job);
    }

    @Override
    public void close() {
        List<Job> left = List.copyOf(running);
        left.forEach(job -> threads.execute(job.cancellation()::cancel));
        Deadline deadline = Deadline.after(TIME_TO_STOP);
        left.forEach(job -> deadline.completes(job.status()));
    }
}
