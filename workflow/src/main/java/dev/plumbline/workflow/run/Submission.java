package dev.plumbline.workflow.run;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plumbline.agents.AgentOutcome;
import dev.plumbline.agents.Receipt;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.workflow.roles.Dispatch;
import dev.plumbline.workflow.state.AgentRun;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Status;
import dev.plumbline.workflow.store.Change;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A host's report of one agent run.
 *
 * @param run the run's id; without it, the role and the file say which run is meant
 * @param file where the answer is, unless in the run's own result file
 */
public record Submission(
        @Nullable String run,
        @Nullable String role,
        @Nullable Path file,
        @Nullable String text,
        String runner,
        Receipt receipt) {

    /**
     * What became of it.
     *
     * @param accepted false if the answer, or a check that followed, sent work back
     */
    public record Result(String runId, boolean accepted, boolean alreadyApplied, NextStep next) implements Reply {
        @Override
        public String text() {
            return (alreadyApplied
                            ? "REPORT_ALREADY_APPLIED: " + runId + " was reported before, and nothing has changed.\n"
                            : "")
                    + next.text();
        }
    }

    public Result to(Change change) {
        var driver = new HostDriver(change);
        List<Dispatch> open = driver.open().stream()
                .filter(dispatch ->
                        isFor(change, dispatch.id(), dispatch.assignment().role()))
                .toList();
        Optional<AgentRun> repeated = repeated(change, open);
        if (repeated.isPresent()) {
            return new Result(
                    repeated.get().id(), repeated.get().verdict().equals(Outcome.PASSED), true, driver.advance());
        }
        if (open.size() != 1) {
            throw mismatch(driver.open());
        }
        Dispatch dispatch = open.getFirst();
        Instant started = dispatch.handedOut().orElseThrow();
        driver.settle(
                dispatch,
                new Dispatch.Finished(
                        runner,
                        started.truncatedTo(ChronoUnit.SECONDS).toString(),
                        Math.max(0, Duration.between(started, Instant.now()).toMillis()),
                        new AgentOutcome(answer(dispatch.answerFile()), "", receipt, null)));
        NextStep next = driver.advance();
        var result = new Result(dispatch.id(), driver.caught().isEmpty(), false, next);
        if (!result.accepted()) {
            throw new PlumbException(
                    next.status() == Status.WAITING_USER ? ExitStatus.WAITING_FOR_PERSON : ExitStatus.FAILED,
                    driver.caught(),
                    result);
        }
        return result;
    }

    private boolean isFor(Change change, String id, String itsRole) {
        return (role == null || role.equalsIgnoreCase(itsRole))
                && named(change).map(id::equalsIgnoreCase).orElse(true);
    }

    /** A result file lies in its run's folder. */
    private Optional<String> named(Change change) {
        return Optional.ofNullable(run)
                .or(() -> Optional.ofNullable(file)
                        .map(Path::getParent)
                        .filter(folder -> change.logs().folder().equals(folder.getParent()))
                        .map(folder -> String.valueOf(folder.getFileName())));
    }

    /** Unnamed, the same answer again is a repeat only if the agent has not worked since: a second attempt may well say the same. */
    private Optional<AgentRun> repeated(Change change, List<Dispatch> open) {
        List<AgentRun> runs = change.state().history().runs();
        if (named(change).isPresent()) {
            return runs.stream()
                    .filter(done -> isFor(change, done.id(), done.role()))
                    .findFirst();
        }
        return runs.reversed().stream()
                .limit(1)
                .filter(last -> isFor(change, last.id(), last.role()))
                .filter(last -> (text == null && file == null)
                        ? open.stream().noneMatch(dispatch -> Files.exists(dispatch.answerFile()))
                        : last.answer()
                                        .equals(Dispatch.digestOf(
                                                change.redactor().mask(answer(Path.of("")))))
                                && (open.isEmpty() || change.pendingEdits().isEmpty()))
                .findFirst();
    }

    private String answer(Path resultFile) {
        return text != null ? text : TextFiles.read(requireNonNullElse(file, resultFile));
    }

    private static PlumbException mismatch(List<Dispatch> open) {
        return new PlumbException(
                "ROLE_MISMATCH",
                open.isEmpty()
                        ? "No agent run is waiting for its report."
                        : "That is not exactly one of the runs that wait for a report.",
                open.isEmpty()
                        ? "Run 'plumb next'."
                        : "Name one with --run: "
                                + open.stream()
                                        .map(each -> each.id() + " ("
                                                + each.assignment().role() + ")")
                                        .collect(joining(", "))
                                + ".");
    }
}
