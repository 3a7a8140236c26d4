package dev.plumbline.workflow.state;

/** Who acts in a phase: an agent in a role, or Plumbline with a check. All but the critic come in this order. */
public enum Step {
    BASELINE,
    RESEARCHER,
    /** The planner, writing the proposal alone. */
    PROPOSER,
    PLANNER,
    TESTER,
    RED,
    /** The per-task loop. */
    TASKS,
    IMPLEMENTER,
    GREEN,
    VERIFIER,
    REVIEWER,
    DELIVERY,
    /** Any role that only reads, and whose blocking findings send work back. */
    CRITIC;

    public boolean isRole() {
        return writes() || this == RESEARCHER || this == CRITIC || this == VERIFIER || this == REVIEWER;
    }

    public boolean writes() {
        return this == PROPOSER || this == PLANNER || this == TESTER || this == IMPLEMENTER;
    }
}
