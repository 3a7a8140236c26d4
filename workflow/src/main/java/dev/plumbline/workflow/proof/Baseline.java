package dev.plumbline.workflow.proof;

import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Digest;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.store.Change;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The tests at the base commit. It runs first, so that a wrong test command is found before any agent is paid. */
public record Baseline(Change change) {
    public Outcome perform() {
        var _ = AppSettings.of(change);
        BaseRuns base = runs();
        Set<String> failing = new HashSet<>(base.first().ids(TestRun::hasOnlyFailed));
        failing.removeAll(base.flaky());
        long passing =
                base.passing().values().stream().mapToLong(Long::longValue).sum();
        return Outcome.passed(Names.count(passing, "test") + " passing at the base"
                + (base.flaky().isEmpty() ? "" : ", " + base.flaky().size() + " of them flaky")
                + (failing.isEmpty() ? "" : ", " + failing.size() + " already failing"));
    }

    /** Runs once for each test configuration, and twice if tests fail: one that did so by chance still guards its code. */
    BaseRuns runs() {
        if (Files.exists(cached())) {
            return Json.MAPPER.readValue(cached(), BaseRuns.class);
        }
        TestRun run = Revision.of(change, change.base()).test();
        if (run.trouble() != null
                && !(run.lacksOnlyReport() && !TestFiles.of(change).baseHasTests())) {
            throw new PlumbException(change.redactor().mask(run.trouble()).at("the base commit"));
        }
        var once = new BaseRuns(List.of(run.withoutOutput()));
        return run.ids(TestRun::hasOnlyFailed).isEmpty() || !allowsAnother(once) ? save(once) : extend(once);
    }

    /** With one more run; empty once {@code testing.flakyReruns} are spent, which is for the whole change. */
    Optional<BaseRuns> again() {
        return Optional.of(runs()).filter(this::allowsAnother).map(this::extend);
    }

    private boolean allowsAnother(BaseRuns base) {
        return base.runs().size() <= change.config().testing().flakyReruns();
    }

    private BaseRuns extend(BaseRuns base) {
        TestRun run = Revision.of(change, change.base()).test().withoutOutput();
        return save(
                new BaseRuns(Stream.concat(base.runs().stream(), Stream.of(run)).toList()));
    }

    private BaseRuns save(BaseRuns base) {
        AtomicFiles.write(cached(), Json.compact(base));
        return base;
    }

    private Path cached() {
        Config config = change.config();
        return change.cache()
                .resolve("base-runs-"
                        + Digest.of(Json.compact(List.of(config.testing(), config.worktree(), change.base())))
                        + ".json");
    }
}
