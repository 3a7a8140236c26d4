package dev.plumbline.workflow.store;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Status;

/**
 * One commit of ours, and the record in it.
 *
 * @param unpublished whether it was delivered here, and its pull request is not known to be ready
 */
public record Saved(String commit, Layout layout, ChangeState state, boolean unpublished) {

    public Saved(String commit, Layout layout, ChangeState state) {
        this(commit, layout, state, false);
    }

    private record Versioned(int version) {}

    /** A new JVM needs 0.2 s to write its first record, which it can spend while git makes the worktree. */
    static void prepareWriting() {
        Thread.ofPlatform()
                .daemon()
                .start(() -> Yaml.write(
                        ChangeState.start(new ChangeState.Identity("", "", null, null, null, "", "", null, null))));
    }

    static Saved parse(String commit, Layout layout, String text) {
        var yaml = new Yaml(text, layout.record(), "CHANGE_RECORD_INVALID");
        try {
            return new Saved(commit, layout, yaml.as(ChangeState.class)).ofKnownVersion(yaml);
        } catch (PlumbException e) {
            // A newer record is not blamed for its new keys.
            throw yaml.ignoringUnknownKeys(Versioned.class).version() > ChangeState.VERSION ? tooNew(yaml) : e;
        }
    }

    public String id() {
        return state.change().id();
    }

    /** The file whose tasks the per-task loop executes. */
    public String planName() {
        return requireNonNullElse(state.change().plan(), layout.tasks());
    }

    Saved awaitingPublication(boolean awaits) {
        return new Saved(commit, layout, state, awaits && state.position().status() == Status.DELIVERED);
    }

    public boolean hasEnded() {
        return state.position().status().hasEnded();
    }

    private Saved ofKnownVersion(Yaml yaml) {
        if (state.version() > ChangeState.VERSION) {
            throw tooNew(yaml);
        }
        return this;
    }

    private static PlumbException tooNew(Yaml yaml) {
        return new PlumbException(yaml.error(null, "A newer Plumbline wrote this change.", "Upgrade Plumbline."));
    }
}
