package dev.plumbline.workflow.setup;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Reply;
import dev.plumbline.core.config.Config;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What {@code plumb init} found.
 *
 * @param specs the OpenSpec folder or spec-box's config, if there is one yet
 * @param copy ignored files that a worktree needs
 * @param notes what it could not detect, and what to write instead
 */
public record Detected(
        String config,
        Config.Spec.Format adapter,
        @Nullable String specs,
        @Nullable TestSetup tests,
        List<String> copy,
        @Nullable String agent,
        List<String> notes)
        implements Reply {

    @Override
    public String text() {
        var text = new StringJoiner("\n");
        text.add("Wrote " + config);
        text.add("  specs  "
                + (specs == null
                        ? "none yet; the first change starts openspec/"
                        : (adapter == Config.Spec.Format.OPENSPEC ? "OpenSpec in " : "spec-box, by ") + specs));
        text.add("  tests  " + (tests == null ? "not detected" : tests.runner() + ": " + tests.command()));
        if (tests != null && tests.setup() != null) {
            text.add("  setup  " + tests.setup());
        }
        if (!copy.isEmpty()) {
            text.add("  copy   " + String.join(", ", copy) + " (into each worktree, where agents can read it)");
        }
        text.add("  agent  " + requireNonNullElse(agent, "not detected"));
        text.add("");
        notes.forEach(note -> text.add("- " + note));
        return text.add((notes.isEmpty() ? "Next" : "Then") + ": plumb run \"WHAT YOU WANT CHANGED\"")
                .toString();
    }
}
