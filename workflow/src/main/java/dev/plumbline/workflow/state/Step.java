package dev.plumbline.workflow.state;

/** Who acts in a phase: an agent in a role, or Plumbline with a check. */
public enum Step {
    BASELINE,
    PLANNER,
    TESTER,
    RED,
    IMPLEMENTER,
    GREEN,
    REVIEWER,
    DELIVERY;

    public boolean isRole() {
        return writes() || this == REVIEWER;
    }

    public boolean writes() {
        return this == PLANNER || this == TESTER || this == IMPLEMENTER;
    }
}
