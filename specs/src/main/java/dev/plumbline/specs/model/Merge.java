package dev.plumbline.specs.model;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides what a delta does to a capability's requirements, whatever their format. It reads and writes no file. */
public final class Merge {
    public static final String REMOVE_MISSING = "DELTA_REMOVE_MISSING";
    public static final String REMOVE_ASSERT = "DELTA_REMOVE_ASSERT";
    public static final String BASE_UNKNOWN = "DELTA_BASE_UNKNOWN";

    /** A hint compares a name with every other, so only the first faults get one. */
    private static final int MAX_HINTS = 20;

    /** @param edits at most one for each requirement */
    record Result(List<Edit> edits, List<Diagnostic> faults, List<Conflict> conflicts) {}

    private final Delta delta;
    private final Base base;
    private final Renames renames;
    private final List<Diagnostic> faults = new ArrayList<>();
    private final List<Conflict> conflicts = new ArrayList<>();

    // All by title key. A renamed requirement is filed under its new name.
    private final Map<String, Requirement> truth;
    private final Map<String, Edit> edits = new LinkedHashMap<>();
    private final Map<String, String> newNames = new HashMap<>();
    private final Map<String, Integer> claimedAtLine = new HashMap<>();

    private Merge(Requirements requirements, Delta delta, Base base) {
        this.truth = new LinkedHashMap<>(requirements.byKey());
        this.delta = delta;
        this.base = base;
        this.renames = new Renames(delta);
    }

    static Result of(Requirements truth, Delta delta, Base base) {
        var merge = new Merge(truth, delta, base);
        if (merge.renames.areMadeIn(truth, base)) {
            delta.renamed().stream()
                    .map(rename -> rename.to().name())
                    .filter(merge.renames::leadsTo)
                    .forEach(merge::keep);
        } else {
            delta.renamed().forEach(merge::rename);
        }
        delta.removed().forEach(merge::remove);
        delta.trimmed().forEach(merge::trim);
        delta.modified().forEach(merge::modify);
        delta.added().forEach(merge::add);
        delta.extended().forEach(merge::extend);
        return new Result(List.copyOf(merge.edits.values()), merge.faults, merge.conflicts);
    }

    private void rename(Delta.Rename rename) {
        String from = Titles.key(rename.from().name());
        String name = rename.to().name();
        String to = Titles.key(name);
        String asked = "(renamed to '" + name + "')";
        Requirement before = truth.get(from);
        if (before == null && truth.containsKey(to) && !edits.containsKey(to)) {
            keep(name);
        } else if (before == null) {
            missing("DELTA_RENAME_FROM", rename.from(), asked);
        } else if (truth.containsKey(to) && !to.equals(from)) {
            fault("DELTA_RENAME_TO", rename.to().line(), "'" + name + "' already exists.", "Choose another name.");
        } else if (before.name().equals(name) && !edits.containsKey(from)) {
            keep(name);
        } else {
            checkUnedited(before, name, rename.from().line(), asked);
            truth.remove(from);
            edits.remove(from);
            truth.put(to, before);
            newNames.put(from, name);
            edits.put(to, new Edit.Rename(before, name));
        }
    }

    private void remove(Delta.Mention removed) {
        if (!claim(removed)) {
            return;
        }
        String key = Titles.key(removed.name());
        Requirement before = truth.get(key);
        Requirement was = before == null && !newNames.containsKey(key) ? baseOf(removed.name()) : null;
        if (before != null) {
            checkUnedited(before, removed.name(), removed.line(), Conflict.REMOVED);
            if (isUnsure(baseOf(removed.name()))) {
                warnOfLoss(removed.line(), before, List.of(before.span().text()));
            }
            edits.put(key, new Edit.Remove(before));
        } else if (was != null && renamedInTruth(was).isEmpty()) {
            keep(removed.name());
        } else {
            missing(REMOVE_MISSING, removed, Conflict.REMOVED);
        }
    }

    private void trim(Delta.Trim trim) {
        Requirement current = current(trim.requirement().name());
        if (current == null) {
            missing(REMOVE_MISSING, trim.requirement(), "(scenarios removed)");
            return;
        }
        Requirement was = baseOf(trim.requirement().name());
        Map<String, Scenario> inBase = byName(was == null ? List.of() : was.scenarios());
        Map<String, Scenario> inTruth = byName(current.scenarios());
        Set<String> dropped = new HashSet<>();
        for (Delta.Mention named : trim.scenarios()) {
            String key = Titles.key(named.name());
            Scenario now = inTruth.get(key);
            Scenario then = inBase.get(key);
            String subject = "The scenario '" + named.name() + "' of '" + current.name() + "'";
            if (now == null && then == null) {
                fault(REMOVE_ASSERT, named.line(), subject + " does not exist.", "Copy its title from the spec.");
            } else if (now != null && then != null && !now.content().equals(then.content())) {
                conflicts.add(new Conflict(subject, named.line(), now.span().text(), Conflict.REMOVED));
            }
            dropped.add(key);
        }
        replace(current.with(current.scenarios().stream()
                .filter(scenario -> !dropped.contains(Titles.key(scenario.name())))
                .toList()));
    }

    private void modify(Requirement asked) {
        var mention = new Delta.Mention(asked.name(), asked.span().line());
        if (!claim(mention)) {
            return;
        }
        Requirement current = current(asked.name());
        if (current == null) {
            missing("DELTA_MODIFY_MISSING", mention, asked.span().text());
        } else if (current.isWrittenLike(asked)) {
            keep(asked.name());
        } else {
            Requirement was = baseOf(asked.name());
            var merge = new ThreeWay(was == null ? current : was, current, asked);
            conflicts.addAll(merge.conflicts());
            Requirement merged = merge.merged();
            if (isUnsure(was)) {
                warnOfLoss(mention.line(), current, new Edit.Replace(current, merged).overwritten());
            }
            replace(new Requirement(current.name(), merged.statement(), merged.scenarios(), asked.span()));
        }
    }

    private void add(Requirement after) {
        if (!claim(new Delta.Mention(after.name(), after.span().line()))) {
            return;
        }
        Requirement before = truth.get(Titles.key(after.name()));
        if (before == null) {
            edits.put(Titles.key(after.name()), new Edit.Add(after));
        } else if (before.readsTheSameAs(after)) {
            keep(after.name());
        } else {
            addExists(before.name(), before.span(), after.span());
        }
    }

    private void extend(Requirement more) {
        Requirement current = current(more.name());
        if (current == null) {
            add(more);
            return;
        }
        List<Scenario> scenarios = new ArrayList<>(current.scenarios());
        Map<String, Scenario> known = byName(scenarios);
        for (Scenario scenario : more.scenarios()) {
            Scenario there = known.putIfAbsent(Titles.key(scenario.name()), scenario);
            if (there == null) {
                scenarios.add(scenario);
            } else if (!there.content().equals(scenario.content())) {
                addExists(there.name(), there.span(), scenario.span());
            }
        }
        replace(current.with(scenarios));
    }

    /** The requirement as the operations so far leave it. */
    private @Nullable Requirement current(String name) {
        String key = Titles.key(name);
        return switch (edits.get(key)) {
            case Edit.Replace(var _, var after) -> after;
            case Edit.Rename(var before, var newName) -> before.named(newName);
            case Edit.Remove _ -> null;
            case null, default -> truth.get(key);
        };
    }

    private void replace(Requirement after) {
        Requirement before = truth.get(Titles.key(after.name()));
        if (before == null || before.isWrittenLike(after)) {
            keep(after.name());
        } else {
            edits.put(Titles.key(after.name()), new Edit.Replace(before, after));
        }
    }

    private void keep(String name) {
        edits.putIfAbsent(Titles.key(name), new Edit.Keep(name));
    }

    private @Nullable Requirement baseOf(String name) {
        return base.of(renames.firstName(name), name);
    }

    private void checkUnedited(Requirement now, String newName, int line, String asked) {
        Requirement was = base.of(now.name(), newName);
        if (was != null && !was.readsTheSameAs(now)) {
            conflicts.add(new Conflict("'" + now.name() + "'", line, now.span().text(), asked));
        }
    }

    /** A requirement that is new since the base and has the scenarios of {@code was}. */
    private Optional<Requirement> renamedInTruth(Requirement was) {
        Requirements old = base.around(was.name());
        return truth.values().stream()
                .filter(now ->
                        old.named(now.name()) == null && now.scenarioContents().equals(was.scenarioContents()))
                .findFirst();
    }

    private boolean isUnsure(@Nullable Requirement was) {
        return was == null || !base.certain();
    }

    private void warnOfLoss(int line, Requirement current, List<String> overwritten) {
        if (!overwritten.isEmpty()) {
            faults.add(Diagnostic.warning(
                            BASE_UNKNOWN,
                            "No history shows which version of '" + current.name()
                                    + "' the delta was written against, so it may undo a newer edit."
                                    + Conflict.quote("It replaces", String.join("\n\n", overwritten)),
                            "Check that this is meant. Commit specs and changes to git; in a shallow clone, run"
                                    + " 'git fetch --unshallow'.")
                    .at(delta.file(), line));
        }
    }

    private void addExists(String name, Span inTruth, Span inDelta) {
        fault(
                "DELTA_ADD_EXISTS",
                inDelta.line(),
                "'" + name + "' already exists, with other text." + Conflict.quote("The spec has", inTruth.text())
                        + Conflict.quote("The delta has", inDelta.text()),
                "List it as MODIFIED, or give the new one another name.");
    }

    private boolean claim(Delta.Mention named) {
        Integer other = claimedAtLine.putIfAbsent(Titles.key(named.name()), named.line());
        if (other != null) {
            fault(
                    "DELTA_DUPLICATE",
                    named.line(),
                    "'" + named.name() + "' is also on line " + other + ".",
                    "Keep one of the two.");
        }
        return other == null;
    }

    private void missing(String code, Delta.Mention named, String asked) {
        String name = named.name();
        String newName = newNames.get(Titles.key(name));
        Requirement was = baseOf(name);
        if (newName != null) {
            fault(
                    "DELTA_OLD_NAME",
                    named.line(),
                    "This delta renames '" + name + "'.",
                    "Call it '" + newName + "' here.");
        } else if (was != null) {
            String now = renamedInTruth(was)
                    .map(renamed -> "(renamed to '" + renamed.name() + "')")
                    .orElse("(removed or renamed)");
            conflicts.add(new Conflict("'" + name + "'", named.line(), now, asked));
        } else {
            List<String> names = faults.size() < MAX_HINTS
                    ? truth.values().stream().map(Requirement::name).toList()
                    : List.of();
            String hint = Names.nearest(name, names)
                    .map(nearest -> "Did you mean '" + nearest + "'? ")
                    .orElse("");
            fault(
                    code,
                    named.line(),
                    "The capability has no requirement '" + name + "'.",
                    hint + "Use the folder and the name from the current specs; a new requirement is ADDED.");
        }
    }

    private static Map<String, Scenario> byName(List<Scenario> scenarios) {
        return scenarios.stream()
                .collect(Collectors.toMap(
                        scenario -> Titles.key(scenario.name()),
                        scenario -> scenario,
                        (first, _) -> first,
                        HashMap::new));
    }

    private void fault(String code, int line, String message, String fix) {
        faults.add(Diagnostic.error(code, message, fix).at(delta.file(), line));
    }
}
