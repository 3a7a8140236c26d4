package dev.plumbline.workflow.roles;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.state.Step;
import java.util.List;

/** Who must act on a blocker or a finding. */
public enum Category {
    ARTIFACT,
    TESTS,
    IMPLEMENTATION,
    USER,
    EXTERNAL;

    static Category of(Step author) {
        return switch (author) {
            case TESTER -> TESTS;
            case PROPOSER, PLANNER -> ARTIFACT;
            default -> IMPLEMENTATION;
        };
    }

    Outcome route(List<Diagnostic> problems) {
        return switch (this) {
            case ARTIFACT -> Outcome.failed(Step.PLANNER, problems);
            case TESTS -> Outcome.failed(Step.TESTER, problems);
            case IMPLEMENTATION -> Outcome.failed(Step.IMPLEMENTER, problems);
            case USER, EXTERNAL -> Outcome.stuck(this == USER, problems);
        };
    }
}
