package dev.plumbline.workflow.roles;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Default;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.process.Capture;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Size;
import dev.plumbline.workflow.state.Step;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The block that ends an agent's answer. It can ask for things; it proves nothing. */
record RoleResult(
        Claim status,
        @Nullable Blocker blocker,
        @Default("normal") Size size,
        List<String> routes,
        @JsonProperty("existing_behaviour") List<Facts.ExistingBehaviour> existingBehaviour,
        @JsonProperty("tests_to_edit") List<Facts.TestEdit> testsToEdit,
        List<Finding> findings,
        List<Disposition> dispositions,
        @JsonProperty("delivery_narrative") Facts.@Nullable Narrative narrative) {

    /** A fence, whatever its language tag, or else bare lines to the end. */
    private static final Pattern BLOCK =
            Pattern.compile("(?imsd)^([ \\t]*)#[ \\t]*plumb-result[ \\t]*$(.*?)(?:^\\1(?:```+|~~~+)[ \\t]*$|\\z)");

    enum Claim {
        DONE,
        BLOCKED
    }

    enum Category {
        ARTIFACT,
        TESTS,
        IMPLEMENTATION,
        USER,
        EXTERNAL;

        /** Hands the problems to whoever can deal with this kind. */
        Outcome route(List<Diagnostic> problems) {
            return switch (this) {
                case ARTIFACT -> Outcome.failed(Step.PLANNER, problems);
                case TESTS -> Outcome.failed(Step.TESTER, problems);
                case IMPLEMENTATION -> Outcome.failed(Step.IMPLEMENTER, problems);
                case USER, EXTERNAL -> Outcome.stuck(this == USER, problems.getFirst());
            };
        }
    }

    record Blocker(Category category, String message) {}

    record Finding(
            Level level,
            @Default("implementation") Category category,
            @Nullable String file,
            String text) {
        enum Level {
            BLOCKING,
            NON_BLOCKING
        }
    }

    record Disposition(
            String item, Verdict disposition, @Default("") String reason) {
        enum Verdict {
            SATISFIED,
            MANUAL_GAP_ACCEPTED,
            CHANGE_REQUIRED,
            BLOCKED
        }
    }

    RoleResult {
        if (status == Claim.BLOCKED && blocker == null) {
            throw new IllegalArgumentException("With 'status: blocked', add 'blocker: {category, message}'.");
        }
    }

    /** Reads the last block, since an agent may quote an example first. */
    static RoleResult parse(String answer) {
        MatchResult block = BLOCK.matcher(answer.replace("\r\n", "\n"))
                .results()
                .reduce((_, later) -> later)
                .orElseThrow(() -> new PlumbException(
                        "NO_RESULT_BLOCK",
                        answer.isBlank()
                                ? "The agent's answer is empty."
                                : "The agent's answer has no result block. It ends:\n" + Capture.tail(answer),
                        "End the answer with a YAML fence that opens with '# plumb-result' and holds 'status: done'."));
        return new Yaml(block.group(2), "the result block", "BAD_RESULT").ignoringUnknownKeys(RoleResult.class);
    }
}
