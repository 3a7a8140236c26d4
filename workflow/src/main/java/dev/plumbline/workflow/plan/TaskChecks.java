package dev.plumbline.workflow.plan;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.process.Capture;
import dev.plumbline.core.process.Program;
import dev.plumbline.workflow.proof.StepTests;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.plan.Notes;
import dev.plumbline.workflow.state.plan.PlanEvent;
import dev.plumbline.workflow.state.plan.TaskState;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Checkout;
import java.util.List;

/** Plumbline's own part in a task: running the tests, and merging. */
record TaskChecks(TaskContext context) {

    Outcome test() {
        TaskState task = context.task();
        List<String> expected = task.report() == null || task.isFinal()
                ? List.of()
                : task.report().expectedFailures();
        StepTests.Result tests = new StepTests(context.change(), context.lane().clean())
                .judge(context.start(), task.work().tip(), expected);
        List<Diagnostic> problems = tests.faults() == null
                ? List.of()
                : List.of(Diagnostic.error("TESTS_FAILED", tests.faults(), "Make these pass."));
        return observing(
                tests,
                new Outcome(
                        problems.isEmpty() ? tests.summary() : "",
                        List.of(new Event.Executed(new PlanEvent.Tested(task.id(), tests.faults()), problems))));
    }

    /** A task that ran on the latest work was tested as it is; any other is tested again together with that. */
    Outcome merge() {
        Change change = context.change();
        TaskState task = context.task();
        String head = requireNonNull(context.execution().head());
        String tip = task.work().tip();
        if (head.equals(task.work().base()) || tip.equals(task.work().base())) {
            return Outcome.executed(
                    "complete",
                    new PlanEvent.Merged(task.id(), head.equals(task.work().base()) ? tip : head));
        }
        Checkout checkout = change.cleanCheckout();
        checkout.switchTo(head, head);
        checkout.git().run("clean", "-ffdq");
        Program.Output merge = checkout.git()
                .attempt(
                        "",
                        List.of(
                                "merge",
                                "--no-ff",
                                "--no-verify",
                                "--no-rerere-autoupdate",
                                "-m",
                                Changes.headline("Merge task " + task.id() + ": "
                                        + task.planned().title()),
                                tip));
        if (!merge.succeeded()) {
            var _ = checkout.git().ask("merge", "--abort");
            return clashed(
                    "It does not merge with the tasks before it.\n" + Capture.tail(merge.stdout() + merge.stderr()));
        }
        String merged = checkout.git().run("rev-parse", "HEAD");
        StepTests.Result tests = new StepTests(change, checkout)
                .judge(
                        head,
                        merged,
                        task.report() == null ? List.of() : task.report().expectedFailures());
        return tests.faults() != null
                ? clashed("Together with the tasks before it, tests fail.\n" + tests.faults())
                : observing(
                        tests,
                        Outcome.executed("complete, " + tests.summary(), new PlanEvent.Merged(task.id(), merged)));
    }

    private Outcome clashed(String why) {
        TaskState task = context.task();
        Diagnostic reason = context.change()
                .redactor()
                .mask(Diagnostic.error(
                        "TASK_CLASHED",
                        why,
                        "Do the task again on top of them. 'git diff "
                                + task.work().base() + " " + task.work().tip() + "' shows the first attempt."));
        return new Outcome("", List.of(new Event.Executed(new PlanEvent.Clashed(task.id(), reason), List.of(reason))));
    }

    private Outcome observing(StepTests.Result tests, Outcome outcome) {
        return outcome.after(Event.Executed.of(new PlanEvent.Noted(Notes.observed(tests.remarks().stream()
                .map(remark -> context.task().name() + ": " + remark)
                .toList()))));
    }
}
