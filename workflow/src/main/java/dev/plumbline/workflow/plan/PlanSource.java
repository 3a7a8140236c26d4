package dev.plumbline.workflow.plan;

import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.plan.PlanFile;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.PlanCopy;
import java.nio.file.Path;

/** The plan that a change executes and the spec that outranks it, as the change's worktree has them. */
public record PlanSource(Change change) {

    /** Where people know the plan from. */
    public String name() {
        return change.saved().planName();
    }

    public String text() {
        return TextFiles.readExact(resolve(
                isAlone() ? change.layout().pinnedPlan() : change.layout().tasks()));
    }

    public PlanFile parse() {
        return PlanFile.parse(text(), name());
    }

    /** Empty if there is none. */
    String spec() {
        return isAlone()
                ? TextFiles.read(resolve(change.layout().pinnedSpec()))
                : PlanCopy.specBeside(
                        change.worktree().folder(), resolve(change.layout().folder()));
    }

    /** Whether the plan is all there is, with no flow around it. */
    boolean isAlone() {
        return change.state().change().plan() != null;
    }

    private Path resolve(String path) {
        return change.worktree().folder().resolve(path);
    }
}
