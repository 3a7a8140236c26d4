package dev.plumbline.workflow.state;

/** Whether a change can go on by itself, and if not, why. */
public enum Status {
    ACTIVE,
    WAITING_APPROVAL,
    /** A role asked a question. */
    WAITING_USER,
    /** A role met something outside the repository. */
    BLOCKED,
    /** A phase used up its returns. */
    PARKED,
    DELIVERED,
    ABANDONED;

    public boolean hasEnded() {
        return this == DELIVERED || this == ABANDONED;
    }
}
