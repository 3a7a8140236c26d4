package dev.plumbline.specs.model;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides what a delta does to a capability's requirements, whatever their format. It reads and writes no file. */
public final class Merge {
    public static final String REMOVE_MISSING = "DELTA_REMOVE_MISSING";

    /** A hint compares a name with every other, so only the first faults get one. */
    private static final int MAX_HINTS = 20;

    private final Delta delta;
    private final List<Diagnostic> faults;

    // All by title key. A renamed requirement is filed under its new name.
    private final Map<String, Requirement> truth = new LinkedHashMap<>();
    private final Map<String, Edit> edits = new LinkedHashMap<>();
    private final Map<String, String> newNames = new HashMap<>();
    private final Map<String, Integer> claimedAtLine = new HashMap<>();

    private Merge(Delta delta, List<Diagnostic> faults) {
        this.delta = delta;
        this.faults = faults;
    }

    /** At most one edit for each requirement. Operations that cannot be made go to {@code faults}. */
    public static List<Edit> of(List<Requirement> requirements, Delta delta, List<Diagnostic> faults) {
        var merge = new Merge(delta, faults);
        requirements.forEach(requirement -> merge.truth.put(Titles.key(requirement.name()), requirement));
        delta.renamed().forEach(merge::rename);
        delta.removed().forEach(merge::remove);
        delta.modified().forEach(merge::modify);
        delta.added().forEach(merge::add);
        return List.copyOf(merge.edits.values());
    }

    private void rename(Delta.Rename rename) {
        String from = Titles.key(rename.from().name());
        String name = rename.to().name();
        String to = Titles.key(name);
        Requirement before = truth.get(from);
        if (before == null && truth.containsKey(to) && !edits.containsKey(to)) {
            edits.put(to, new Edit.Keep(name));
        } else if (before == null) {
            missing("DELTA_RENAME_FROM", rename.from().name(), rename.from().line());
        } else if (truth.containsKey(to) && !to.equals(from)) {
            fault("DELTA_RENAME_TO", rename.to().line(), "'" + name + "' already exists.", "Choose another name.");
        } else {
            truth.remove(from);
            edits.remove(from);
            truth.put(to, before);
            newNames.put(from, name);
            edits.put(to, new Edit.Rename(before, name));
        }
    }

    private void remove(Delta.Mention removed) {
        if (claim(removed.name(), removed.line())) {
            Requirement before = existing(REMOVE_MISSING, removed.name(), removed.line());
            if (before != null) {
                edits.put(Titles.key(removed.name()), new Edit.Remove(before));
            }
        }
    }

    private void modify(Requirement after) {
        if (claim(after.name(), after.span().line())) {
            Requirement before =
                    existing("DELTA_MODIFY_MISSING", after.name(), after.span().line());
            if (before != null && before.isWrittenLike(after)) {
                edits.putIfAbsent(Titles.key(after.name()), new Edit.Keep(after.name()));
            } else if (before != null) {
                edits.put(Titles.key(after.name()), new Edit.Replace(before, after));
            }
        }
    }

    private void add(Requirement after) {
        if (!claim(after.name(), after.span().line())) {
            return;
        }
        String key = Titles.key(after.name());
        Requirement before = truth.get(key);
        if (before == null || before.readsTheSameAs(after)) {
            edits.putIfAbsent(key, before == null ? new Edit.Add(after) : new Edit.Keep(after.name()));
        } else {
            fault(
                    "DELTA_ADD_EXISTS",
                    after.span().line(),
                    "'" + before.name() + "' already exists, with other text.",
                    "List it as MODIFIED, or give the new requirement another name.");
        }
    }

    private boolean claim(String name, int line) {
        Integer other = claimedAtLine.putIfAbsent(Titles.key(name), line);
        if (other != null) {
            fault("DELTA_DUPLICATE", line, "'" + name + "' is also on line " + other + ".", "Keep one of the two.");
        }
        return other == null;
    }

    private @Nullable Requirement existing(String code, String name, int line) {
        Requirement requirement = truth.get(Titles.key(name));
        String newName = newNames.get(Titles.key(name));
        if (requirement == null && newName != null) {
            fault("DELTA_OLD_NAME", line, "This delta renames '" + name + "'.", "Call it '" + newName + "' here.");
        } else if (requirement == null) {
            missing(code, name, line);
        }
        return requirement;
    }

    private void missing(String code, String name, int line) {
        List<String> names = faults.size() < MAX_HINTS
                ? truth.values().stream().map(Requirement::name).toList()
                : List.of();
        String hint = Names.nearest(name, names)
                .map(nearest -> "Did you mean '" + nearest + "'? ")
                .orElse("");
        fault(
                code,
                line,
                "The capability has no requirement '" + name + "'.",
                hint + "Use the folder and the name from the current specs; a new requirement is ADDED.");
    }

    private void fault(String code, int line, String message, String fix) {
        faults.add(Diagnostic.error(code, message, fix).at(delta.file(), line));
    }
}
