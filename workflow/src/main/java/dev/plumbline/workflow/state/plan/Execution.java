package dev.plumbline.workflow.state.plan;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.plumbline.core.data.Records;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A plan on its way through the per-task loop. The ledger is rendered from this and nothing else.
 *
 * @param opened the digest of the plan that the tasks were read from; null while they must be read again
 * @param head the commit with all the merged tasks
 * @param surveyed whether conflicts with the spec were looked for, or need not be
 * @param jobs how many tasks may be at work at once, if not as the config says
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Execution(
        @Nullable String opened,
        @Nullable String head,
        boolean surveyed,
        @Nullable Integer jobs,
        List<TaskState> tasks,
        List<Finding> findings,
        Notes notes) {

    public static final Execution NONE =
            new Execution(null, null, false, null, List.of(), List.of(), Records.defaults(Notes.class));

    public TaskState task(String id) {
        return tasks.stream().filter(task -> task.id().equals(id)).findFirst().orElseThrow();
    }

    public List<Finding> openFindings(String task) {
        return findings.stream()
                .filter(finding -> finding.task().equals(task) && finding.isOpen())
                .toList();
    }

    /** Tasks merge in the plan's order. */
    public boolean mayMerge(TaskState task) {
        return tasks.stream()
                .takeWhile(earlier -> !earlier.id().equals(task.id()))
                .allMatch(TaskState::isDone);
    }

    /** Whether tasks may start: the plan is read, and no conflict waits for a person. */
    @JsonIgnore
    public boolean isClear() {
        return opened != null && surveyed && notes.undecided().isEmpty();
    }

    /** Every commit that the record names and that no other leads to. */
    public Set<String> tips() {
        return Stream.concat(
                        Stream.ofNullable(head),
                        tasks.stream()
                                .flatMap(task -> Optional.ofNullable(task.commits()).stream()
                                        .map(TaskState.Commits::tip)))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    Execution with(TaskState changed) {
        return withTasks(tasks.stream()
                .map(task -> task.id().equals(changed.id()) ? changed : task)
                .toList());
    }

    Execution withTasks(List<TaskState> next) {
        return new Execution(opened, head, surveyed, jobs, next, findings, notes);
    }

    Execution withFindings(List<Finding> next) {
        return new Execution(opened, head, surveyed, jobs, tasks, next, notes);
    }

    Execution with(Notes next) {
        return new Execution(opened, head, surveyed, jobs, tasks, findings, next);
    }

    Execution at(@Nullable String digest, @Nullable String commit, boolean isSurveyed) {
        return new Execution(digest, commit, isSurveyed, jobs, tasks, findings, notes);
    }

    Execution withJobs(int next) {
        return new Execution(opened, head, surveyed, next, tasks, findings, notes);
    }

    /** Gives each of the task's open findings the state that {@code closing} picks. */
    Execution closing(String task, UnaryOperator<Finding> closing) {
        return withFindings(findings.stream()
                .map(finding -> finding.task().equals(task) && finding.isOpen() ? closing.apply(finding) : finding)
                .toList());
    }
}
