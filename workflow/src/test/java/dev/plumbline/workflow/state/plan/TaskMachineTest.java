package dev.plumbline.workflow.state.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.workflow.state.plan.TaskState.Stage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TaskMachineTest {
    private static final List<Diagnostic> PROBLEM = List.of(Diagnostic.error("PROBLEM", "m", "f"));

    private static String commit(int number) {
        return "%040d".formatted(number);
    }

    private static List<TaskState> anyPlan(Random random) {
        List<TaskState> tasks = new ArrayList<>();
        for (int id = 1, count = 1 + random.nextInt(6); id <= count + 1; id++) {
            boolean last = id > count;
            List<String> waitsFor = tasks.stream()
                    .map(TaskState::id)
                    .filter(_ -> last || random.nextInt(3) == 0)
                    .toList();
            Supplier<List<String>> steps = () -> !last && random.nextInt(8) == 0 ? List.of("Look") : List.of();
            tasks.add(TaskState.of(
                    new TaskState.Planned(
                            last ? TaskState.FINAL : "" + id, "Title", "d", waitsFor, steps.get(), steps.get()),
                    false));
        }
        return tasks;
    }

    private static PlanEvent anyOutcome(Execution now, TaskState task, Random random, int step) {
        List<String> open = now.openFindings(task.id()).stream()
                .map(Finding::marker)
                .filter(_ -> random.nextInt(3) == 0)
                .toList();
        if (task.stage() != Stage.TEST && task.stage() != Stage.MERGE && random.nextInt(10) == 0) {
            return new PlanEvent.Refused(task.id(), PROBLEM);
        }
        return switch (task.stage()) {
            case IMPLEMENT ->
                new PlanEvent.Reported(
                        task.id(),
                        new TaskState.Report(
                                "run",
                                List.of(TaskState.Report.Status.values()).get(Math.max(0, random.nextInt(10) - 6)),
                                "note",
                                false,
                                null,
                                List.of()),
                        random.nextInt(5) == 0 ? task.work().tip() : commit(step));
            case TEST -> new PlanEvent.Tested(task.id(), random.nextInt(5) == 0 ? "fails" : null);
            case REVIEW ->
                new PlanEvent.Reviewed(
                        task.id(),
                        Set.copyOf(open),
                        random.ints(random.nextInt(5) / 3, 1, 4)
                                .mapToObj(severity -> new Finding.Found(
                                        List.of(Finding.Severity.values()).get(severity), "text", false))
                                .toList());
            case ADJUDICATE ->
                new PlanEvent.Adjudicated(
                        task.id(),
                        open.stream()
                                .collect(Collectors.toMap(
                                        marker -> marker,
                                        _ -> new PlanEvent.Adjudicated.Verdict(Finding.State.DEFERRED, "later"))));
            default ->
                !task.work().base().equals(now.head()) && random.nextInt(4) == 0
                        ? new PlanEvent.Clashed(task.id(), PROBLEM.getFirst())
                        : new PlanEvent.Merged(task.id(), commit(step));
        };
    }

    @Property(seed = "1", tries = 300)
    void whateverAgentsDoEachTaskIsTestedAndReviewedAsItMergesInOrderAndNoFindingIsLost(@ForAll long seed) {
        var random = new Random(seed);
        int jobs = 1 + random.nextInt(4);
        var machine = new TaskMachine(jobs, 2);
        List<TaskState> plan = anyPlan(random);
        Execution now = machine.decide(Execution.NONE, new PlanEvent.Opened("plan", commit(0), plan, false, List.of()));
        Set<String> green = new HashSet<>();
        List<String> merged = new ArrayList<>();
        int stepsAlone = 0;

        for (int step = 1; !now.tasks().stream().allMatch(TaskState::isDone); step++) {
            Execution before = now;
            List<TaskState> due = now.tasks().stream()
                    .filter(task -> task.stage().needsLane() || (task.stage() == Stage.MERGE && before.mayMerge(task)))
                    .toList();
            if (due.isEmpty()) {
                assertThat(now.tasks())
                        .as("it stops only for a person")
                        .anyMatch(task -> List.of(Stage.BLOCKED, Stage.PERSON_FIRST, Stage.PERSON_LAST)
                                .contains(task.stage()));
                now = machine.decide(
                        machine.decide(now, new PlanEvent.Closed()),
                        new PlanEvent.Opened("plan", now.head(), plan, false, List.of()));
                stepsAlone = 0;
                continue;
            }
            TaskState task = due.get(random.nextInt(due.size()));
            assertThat(task.planned().waitsFor()).allMatch(merged::contains);
            PlanEvent event = anyOutcome(now, task, random, step);
            if (event instanceof PlanEvent.Tested(var _, var faults) && faults == null) {
                green.add(task.work().tip());
            }
            if (event instanceof PlanEvent.Merged) {
                assertThat(green).contains(task.work().tip());
                assertThat(task.work().reviewed()).isEqualTo(task.work().tip());
                assertThat(now.openFindings(task.id())).isEmpty();
                merged.add(task.id());
            }
            now = machine.decide(now, event);

            assertThat(++stepsAlone).as("it never loops").isLessThan(1000);
            assertThat(now.tasks().stream().map(TaskState::lane).filter(lane -> lane > 0))
                    .doesNotHaveDuplicates()
                    .hasSizeLessThanOrEqualTo(jobs);
            assertThat(now.findings())
                    .hasSizeGreaterThanOrEqualTo(before.findings().size())
                    .extracting(Finding::marker)
                    .doesNotHaveDuplicates();
        }

        assertThat(merged).isEqualTo(plan.stream().map(TaskState::id).toList());
        assertThat(new Yaml(Yaml.write(now), "change.yaml", "BAD").as(Execution.class))
                .isEqualTo(now);
    }
}
