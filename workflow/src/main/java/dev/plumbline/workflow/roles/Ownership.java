package dev.plumbline.workflow.roles;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.files.Globs;
import dev.plumbline.specs.SpecStore;
import dev.plumbline.specs.Task;
import dev.plumbline.specs.Tasks;
import dev.plumbline.workflow.proof.TestFiles;
import dev.plumbline.workflow.state.Step;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Edit;
import dev.plumbline.workflow.store.Layout;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Judges each edit of a role against what that role may write. */
public final class Ownership {
    private static final Pattern IMPORT_LINE = Pattern.compile(
            "^\\s*(?:import|from|use|using|#include)\\b|^\\s*(?:const|let|var)\\s.*\\brequire\\(|^\\s*}\\s*from\\s|^[\\w\\s,]*$");

    private final Change change;
    private final Layout layout;
    private final TestFiles testFiles;
    private final SpecStore specs;
    private final Globs protectedGlobs;

    /** The blobs at the base of the files that the change has already edited; empty for those that it added. */
    private final Map<String, Optional<String>> editedSinceBase = new HashMap<>();

    public Ownership(Change change) {
        this.change = change;
        layout = change.layout();
        testFiles = TestFiles.of(change);
        specs = change.specsIn(change.worktree().folder());
        protectedGlobs = Globs.of(change.config().testing().protectedGlobs());
        change.changeset().forEach(edit -> editedSinceBase.put(edit.path(), Optional.ofNullable(edit.before())));
    }

    /** Whether nobody but Plumbline may write this path in a worktree. */
    public boolean isOffLimits(String path) {
        return Layout.isWithin(path, layout.folder())
                ? layout.isBookkeeping(path)
                : Layout.isWithin(path, ".plumb")
                        || Layout.isWithin(path, specs.changesFolder())
                        || specs.isTruth(path);
    }

    /** For a role that may write nothing. */
    public static Optional<Diagnostic> ofReader(Step role, Edit edit) {
        return overreach(role, edit, "Write no file; report a finding instead.");
    }

    public Optional<Diagnostic> judge(Step role, Edit edit) {
        String path = edit.path();
        if (isOffLimits(path)) {
            return overreach(role, edit, "Only Plumbline writes the specs, the config and the change record.");
        }
        boolean inChangeFolder = Layout.isWithin(path, layout.folder());
        return switch (role) {
            case PROPOSER, PLANNER ->
                inChangeFolder && !isProofInChangeFolder(path)
                        ? Optional.empty()
                        : overreach(
                                role,
                                edit,
                                "Write only the proposal, design, tasks and deltas in " + layout.folder() + ".");
            case TESTER -> judgeTester(edit, inChangeFolder);
            case IMPLEMENTER -> judgeImplementer(edit, inChangeFolder);
            default -> ofReader(role, edit);
        };
    }

    private Optional<Diagnostic> judgeTester(Edit edit, boolean inChangeFolder) {
        String path = edit.path();
        if (isProofInChangeFolder(path)) {
            return Optional.empty();
        }
        boolean declared = change.facts().plan().allowsEditing(path);
        if (!inChangeFolder && testFiles.isTest(path)) {
            if (!declared && testFiles.addsMoreThanTests(path, () -> change.blob(edit.after()))) {
                return changedProtected(Step.TESTER, edit, "what decides how tests run");
            }
            return declared || onlyAdds(edit)
                    ? Optional.empty()
                    : changedProtected(Step.TESTER, edit, "a test that existed at the base");
        }
        if (!inChangeFolder && changesHowTestsRun(edit)) {
            return declared ? Optional.empty() : changedProtected(Step.TESTER, edit, "what decides how tests run");
        }
        return !inChangeFolder && testFiles.isBuildFile(path)
                ? Optional.empty()
                : overreach(
                        Step.TESTER,
                        edit,
                        "Write only coverage.yaml and tests. If this project keeps tests here, a person must add the place to testing.testGlobs.");
    }

    private Optional<Diagnostic> judgeImplementer(Edit edit, boolean inChangeFolder) {
        String path = edit.path();
        if (isProofInChangeFolder(path)) {
            return changedProtected(Step.IMPLEMENTER, edit, "the coverage map or a walkthrough");
        }
        if (inChangeFolder) {
            return path.equals(layout.tasks()) && taskTexts(edit.after()).containsAll(taskTexts(edit.before()))
                    ? Optional.empty()
                    : overreach(
                            Step.IMPLEMENTER,
                            edit,
                            "In the change folder, only tick tasks. If the plan is wrong, answer with an 'artifact' blocker.");
        }
        if (change.facts().testerFiles().contains(path) && !testFiles.isBuildFile(path)) {
            return changedProtected(Step.IMPLEMENTER, edit, "one of the tester's files");
        }
        if (protectedGlobs.matches(path)) {
            return changedProtected(Step.IMPLEMENTER, edit, "a file in testing.protectedGlobs");
        }
        if (change.facts().plan().allowsEditing(path)) {
            return Optional.empty();
        }
        if (testFiles.isTest(path) && blobAtBase(edit).isPresent()) {
            return changedProtected(Step.IMPLEMENTER, edit, "a test that existed at the base");
        }
        return changesHowTestsRun(edit)
                ? changedProtected(Step.IMPLEMENTER, edit, "what decides how tests run")
                : Optional.empty();
    }

    private boolean isProofInChangeFolder(String path) {
        return path.equals(layout.coverage()) || (Layout.isWithin(path, layout.folder()) && path.endsWith(".walk"));
    }

    private boolean changesHowTestsRun(Edit edit) {
        return testFiles.changesHowTestsRun(edit.path(), () -> change.blob(edit.after()));
    }

    /** Whether every line that the file had at the base is still there, in order. Imports may change. */
    private boolean onlyAdds(Edit edit) {
        Iterator<String> now =
                change.blob(edit.after()).lines().map(String::strip).iterator();
        for (String line : change.blob(blobAtBase(edit).orElse(null)).lines().toList()) {
            boolean kept = IMPORT_LINE.matcher(line).find() && !line.strip().startsWith("assert");
            while (!kept && now.hasNext()) {
                kept = now.next().equals(line.strip());
            }
            if (!kept) {
                return false;
            }
        }
        return true;
    }

    private Optional<String> blobAtBase(Edit edit) {
        return editedSinceBase.getOrDefault(edit.path(), Optional.ofNullable(edit.before()));
    }

    private List<String> taskTexts(@Nullable String blob) {
        return Tasks.parse(change.blob(blob)).stream().map(Task::text).toList();
    }

    private static Optional<Diagnostic> overreach(Step role, Edit edit, String fix) {
        return Optional.of(Diagnostic.error(
                        "ROLE_OVERREACH", did(role, edit) + " a file that is not its own. That was undone.", fix)
                .at(edit.path()));
    }

    private static Optional<Diagnostic> changedProtected(Step role, Edit edit, String what) {
        return Optional.of(Diagnostic.error(
                        "PROTECTED_CHANGED",
                        did(role, edit) + " " + what + ". That was undone.",
                        "Leave it as it is. If it has to change, answer with a blocker: 'tests' for the tester's files, else 'artifact'.")
                .at(edit.path()));
    }

    private static String did(Step role, Edit edit) {
        return "The " + Names.of(role) + " " + edit.verb();
    }
}
