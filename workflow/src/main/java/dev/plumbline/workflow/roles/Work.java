package dev.plumbline.workflow.roles;

import dev.plumbline.workflow.state.Outcome;
import java.util.function.Supplier;

/** One piece of a phase that can start now. */
public sealed interface Work {
    /** Tells it from the others of its phase. */
    String job();

    /** Plumbline's own part. */
    record Check(String job, Supplier<Outcome> perform) implements Work {}

    record Agent(Assignment assignment) implements Work {
        @Override
        public String job() {
            return assignment.job();
        }
    }
}
