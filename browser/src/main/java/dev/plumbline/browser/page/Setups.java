package dev.plumbline.browser.page;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.core.Deadline;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** A session's settings that Chrome keeps for each channel, sent to every present and future one. Thread-safe. */
public final class Setups {
    public enum Kind {
        TAB,
        FRAME,
        WORKER
    }

    /** One channel of a tab: its own, or that of a worker or of a frame in another process. */
    public record Part(Page page, Channel channel, Kind kind) {}

    public interface Setup {
        /** Sends and never waits: for a new part it runs on the reader thread, while the part is still paused. */
        CompletableFuture<?> sendTo(Part part);
    }

    private final Map<String, Setup> byName = new LinkedHashMap<>();
    private final List<Part> parts = new ArrayList<>();

    /** Replaces the setup of this name, and returns once the present parts have it. Only a tab's refusal is thrown. */
    public void set(String name, Setup setup, Deadline deadline) {
        set(name, setup).forEach(deadline::await);
    }

    /** The same without waiting: it gives the answers to come. */
    public synchronized List<CompletableFuture<?>> set(String name, Setup setup) {
        byName.put(name, setup);
        List<CompletableFuture<?>> answers = new ArrayList<>();
        for (Part part : parts()) {
            CompletableFuture<?> answer = setup.sendTo(part);
            answers.add(part.kind() == Kind.TAB ? answer : answer.handle((_, _) -> true));
        }
        return answers;
    }

    /** Future parts go without it. */
    public synchronized void remove(String name) {
        byName.remove(name);
    }

    /** The parts that have not ended. */
    public synchronized List<Part> parts() {
        return List.copyOf(parts);
    }

    synchronized void attach(Part part) {
        parts.add(part);
        part.channel().onEnd(() -> detach(part));
        for (Setup setup : byName.values()) {
            var _ = setup.sendTo(part);
        }
    }

    private synchronized void detach(Part part) {
        parts.remove(part);
    }
}
