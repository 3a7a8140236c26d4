package dev.plumbline.workflow.roles;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plumbline.core.data.Default;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.Question;
import dev.plumbline.workflow.state.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The block that ends an agent's answer. It can ask for things; it proves nothing. */
record RoleResult(
        Claim status,
        @Nullable Blocker blocker,
        List<LogNote> log,
        List<Quote> request,
        @Nullable Size size,
        Facts.@Nullable Complexity complexity,
        List<Question> questions,
        List<Deviation> deviations,
        List<String> routes,
        @JsonProperty("existing_behaviour") List<Facts.ExistingBehaviour> existingBehaviour,
        @JsonProperty("tests_to_edit") List<Facts.TestEdit> testsToEdit,
        @JsonProperty("to_check") List<String> toCheck,
        List<Facts.Analogy> wiring,
        List<Check> checks,
        List<Gap> gaps,
        List<Finding> findings,
        List<Disposition> dispositions,
        @JsonProperty("delivery_narrative") Facts.@Nullable Narrative narrative) {

    enum Claim {
        DONE,
        /** As good as done: the gates decide who approves. */
        NEEDS_APPROVAL,
        BLOCKED
    }

    record Blocker(Category category, String message) {}

    /** A claim of the request, checked against the code. */
    record Quote(String quote, Standing status, @Default("") String evidence) {
        enum Standing {
            CONFIRMED,
            CONTRADICTED,
            UNCHECKED
        }
    }

    record Deviation(
            String text, String decision, @Default("") String reason) {}

    record Check(
            @Default("") String id,
            @Default("") String purpose,
            Facts.Check.Result result,
            @Default("") String evidence) {}

    record Gap(String risk, @Default("") String environment) {}

    record Finding(
            Level level,
            @Nullable Category category,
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
}
