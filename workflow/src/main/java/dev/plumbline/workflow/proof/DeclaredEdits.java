package dev.plumbline.workflow.proof;

import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestRef;
import dev.plumbline.workflow.store.Change;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What the planner's {@code tests_to_edit} mean for the tests of the base: some are retired, and some may move. */
record DeclaredEdits(Change change) {
    Set<String> retired(BaseRuns base) {
        return change.facts().plan().testsToEdit().stream()
                .flatMap(edit -> edit.tests().stream())
                .flatMap(name ->
                        base.runs().stream().flatMap(run -> run.results().matching(new TestRef(name, null)).stream()))
                .map(TestCase::id)
                .collect(Collectors.toSet());
    }

    /**
     * The tests of {@code run} by the ids that they had at the base. A test has moved if it is gone from a declared
     * file, and one with its title has appeared in another file, class or group.
     */
    Map<String, TestCase> moved(BaseRuns base, TestRun run) {
        BaseFiles files = BaseFiles.of(change);
        List<TestSource> declared = change.facts().plan().testsToEdit().stream()
                .flatMap(edit -> files.read(edit.file()).map(text -> new TestSource(edit.file(), text)).stream())
                .toList();
        Set<String> before = base.cases().map(TestCase::id).collect(Collectors.toSet());
        Set<String> now = run.ids(_ -> true);
        Map<String, Deque<TestCase>> appeared = run.results().cases().stream()
                .filter(test -> !before.contains(test.id()))
                .collect(Collectors.groupingBy(TestCase::name, Collectors.toCollection(ArrayDeque::new)));
        Map<String, TestCase> moved = new HashMap<>();
        base.cases()
                .filter(test -> !now.contains(test.id()) && appeared.containsKey(test.name()))
                .filter(test -> declared.stream()
                        .anyMatch(file -> test.id().contains(file.stem()) || file.mayHold(test.name())))
                .forEach(test -> moved.computeIfAbsent(
                        test.id(),
                        _ -> appeared.getOrDefault(test.name(), new ArrayDeque<>())
                                .poll()));
        return moved;
    }
}
