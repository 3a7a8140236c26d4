package dev.plumbline.workflow.proof;

import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Edit;
import java.util.List;

/** A set of files to test: {@code tree}, checked out on top of the commit {@code head}. */
record Revision(Change change, String head, String tree) {
    static Revision of(Change change, String commit) {
        return new Revision(change, commit, commit);
    }

    static Revision baseWith(Change change, List<Edit> edits) {
        return new Revision(change, change.base(), change.baseWith(edits));
    }

    void checkOut() {
        change.cleanCheckout().switchTo(head, tree);
    }

    /** Nothing of an earlier run is left for this one: no program, no edit, no untracked file. */
    TestRun test() {
        change.cleanCheckout().endPrograms();
        checkOut();
        return TestRun.in(change.cleanCheckout(), change.config().testing());
    }
}
