package dev.plumbline.workflow.state;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.config.Gate;
import java.util.List;

/** What a driver does next. */
public sealed interface Effect {
    record Perform(Phase phase) implements Effect {}

    record AskGate(Gate gate) implements Effect {}

    record Stop(ExitStatus status, List<Diagnostic> reasons) implements Effect {}

    record Finish() implements Effect {}
}
