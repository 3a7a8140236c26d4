package dev.plumbline.workflow.plan;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plumbline.core.data.Default;
import dev.plumbline.workflow.roles.Category;
import dev.plumbline.workflow.roles.LogNote;
import dev.plumbline.workflow.roles.ResultBlock;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.state.plan.TaskState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The block that ends an implementer's answer in the loop. Commits and test results are not taken from it. */
record TaskResult(
        TaskState.Report.Status status,
        @Default("") String note,
        @Nullable Blocker blocker,
        @Nullable String commit,
        @JsonProperty("expected_failures") List<String> expectedFailures,
        List<LogNote> log) {

    record Blocker(@Default("implementation") Category category, String message) {}

    /** Only in a flow is there a planner or a tester to go back to. */
    TaskState.Report report(String run, String answer, boolean inFlow) {
        Category category = blocker == null ? Category.IMPLEMENTATION : blocker.category();
        Step owner = switch (category) {
            case ARTIFACT -> Step.PLANNER;
            case TESTS -> Step.TESTER;
            default -> null;
        };
        String said = blocker == null ? note : blocker.message();
        return new TaskState.Report(
                run,
                status,
                said.isBlank() && status != TaskState.Report.Status.DONE ? ResultBlock.gist(answer) : said,
                category == Category.USER || category == Category.EXTERNAL,
                inFlow ? owner : null,
                expectedFailures);
    }
}
