package dev.plumbline.specs.commands;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.myers.MyersDiffWithLinearSpace;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import dev.plumbline.specs.MergePlan;
import dev.plumbline.specs.SpecStore;
import dev.plumbline.specs.model.CapabilityUpdate;
import java.util.ArrayList;
import java.util.List;

@Verb(
        name = "spec diff",
        effect = Verb.Effect.READS,
        summary = "Show what applying a change would do to the specs",
        daemon = true)
public record DiffChange(@Arg("An active change") String change) {
    private static final int CONTEXT_LINES = 3;
    private static final String NO_FILE = "/dev/null";

    record FileDiff(String capability, String file, String diff) {}

    record Diffed(String change, List<String> summary, List<FileDiff> files, List<Diagnostic> diagnostics)
            implements Reply {
        @Override
        public String text() {
            return Notes.text(diagnostics) + Console.printable(String.join("\n", summary)) + "\n\n"
                    + files.stream().map(FileDiff::diff).collect(joining());
        }
    }

    public Reply run(Caller caller) {
        SpecStore store = SpecRoot.find(caller).store();
        String id = SpecRoot.idOf(change);
        MergePlan plan = store.preview(id, caller);
        List<FileDiff> files = plan.updates().stream()
                .map(update -> new FileDiff(
                        update.capability(),
                        update.file(),
                        unified(store.format().read(update.capability()).text(), update)))
                .filter(file -> !file.diff().isEmpty())
                .toList();
        return new Diffed(id, plan.summary(), files, plan.warnings());
    }

    private static String unified(String before, CapabilityUpdate update) {
        List<String> old = lines(before);
        List<String> diff = UnifiedDiffUtils.generateUnifiedDiff(
                before.isEmpty() ? NO_FILE : "a/" + update.file(),
                update.text() == null ? NO_FILE : "b/" + update.file(),
                old,
                DiffUtils.diff(old, lines(requireNonNullElse(update.text(), "")), new MyersDiffWithLinearSpace<>()),
                CONTEXT_LINES);
        return diff.stream().map(line -> line + "\n").collect(joining());
    }

    /** As git sees them: a carriage return is part of its line, and a last line without an end is marked. */
    private static List<String> lines(String text) {
        List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
        String unended = lines.removeLast();
        if (!unended.isEmpty()) {
            lines.add(unended + "\n\\ No newline at end of file");
        }
        return lines;
    }
}
