package dev.plumbline.workflow.proof;

import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestRef;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds out why tests are missing from a run. One file that does not compile or load can keep a whole module from
 * running, so the tester's files that the errors name are left out, until the others have had their turn.
 */
final class Isolation {
    /** A compiler names a helper's users only once the helper is gone. */
    private static final int MOST_ROUNDS = 3;

    private final List<TestRun> runs = new ArrayList<>();

    /** @param sources those of the {@code edits} that may be left out */
    Isolation(Change change, List<Edit> edits, List<TestSource> sources, TestRun first, List<TestRef> wanted) {
        TestFiles files = TestFiles.of(change);
        List<TestSource> kept = new ArrayList<>(sources);
        TestRun last = first;
        while (runs.size() < MOST_ROUNDS && !last.ran().succeeded()) {
            TestRun failed = last;
            // A failure that names no test file may come from what the tester did to the build.
            boolean leftOut = kept.removeIf(file -> !files.isBuildFile(file.path()) && file.isBlamedBy(failed))
                    || (failed.trouble() != null && kept.removeIf(file -> files.isBuildFile(file.path())));
            boolean worthIt = wanted.stream()
                    .filter(test -> first.results().matching(test).isEmpty()
                            && resultsOf(test).isEmpty())
                    .anyMatch(test -> kept.stream().anyMatch(file -> file.mayHold(test.name())));
            if (!leftOut || !worthIt) {
                return;
            }
            Set<String> gone = sources.stream()
                    .filter(file -> !kept.contains(file))
                    .map(TestSource::path)
                    .collect(Collectors.toSet());
            last = Revision.baseWith(
                            change,
                            edits.stream()
                                    .filter(edit -> !gone.contains(edit.path()))
                                    .toList())
                    .test();
            runs.add(last);
        }
    }

    /** What the test does once other files are out of its way; empty if it does not load itself. */
    List<TestCase> resultsOf(TestRef test) {
        return runs.stream()
                .map(run -> run.results().matching(test))
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }
}
