package dev.plumbline.workflow.proof;

import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Digest;
import dev.plumbline.specs.TestCase;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Checkout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The tests at the base commit. It runs first, so that a wrong test command is found before any agent is paid. */
public record Baseline(Change change) {
    public Outcome perform() {
        TestRun run = testRun();
        long failing = run.with(TestCase.Outcome.FAILED).count();
        return Outcome.passed(Names.count(run.with(TestCase.Outcome.PASSED).count(), "test") + " passing at the base"
                + (failing == 0 ? "" : ", " + failing + " already failing"));
    }

    /** Runs once for each test configuration. */
    TestRun testRun() {
        Config config = change.config();
        Path cached = change.cache()
                .resolve("base-" + Digest.of(Json.compact(List.of(config.testing(), config.worktree()))) + ".json");
        if (Files.exists(cached)) {
            return Json.MAPPER.readValue(cached, TestRun.class);
        }
        change.cleanCheckout().switchTo(change.base(), change.base());
        TestRun run = TestRun.in(change.cleanCheckout(), config.testing());
        if (run.trouble() != null && !(run.lacksOnlyReport() && hasNoTests())) {
            throw new PlumbException(change.redactor().mask(run.trouble()).at("the base commit"));
        }
        var withoutOutput = new TestRun(new Checkout.Ran(run.ran().exitCode(), ""), run.results(), null);
        AtomicFiles.write(cached, Json.compact(withoutOutput));
        return withoutOutput;
    }

    private boolean hasNoTests() {
        return change.project().git().fields("ls-tree", "-r", "-z", "--name-only", change.base()).stream()
                .noneMatch(TestFiles.of(change)::isTest);
    }
}
