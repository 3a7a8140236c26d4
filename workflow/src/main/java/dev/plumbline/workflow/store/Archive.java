package dev.plumbline.workflow.store;

import dev.plumbline.specs.SpecStore;

/** A change that was delivered once, as it would be had its deltas not been applied. */
public record Archive(Change change) {

    /** Where its folder is while it is not in the archive. */
    public Layout active() {
        return new Layout(specs().changeFolder(change.id()));
    }

    private String activePath(String path) {
        String folder = change.layout().folder();
        return Layout.isWithin(path, folder) ? active().folder() + path.substring(folder.length()) : path;
    }

    /** The tree with the specs of the base, and the folder out of the archive. */
    public String undone() {
        SpecStore specs = specs();
        return change.baseWith(Edit.between(change.project().git(), change.base(), change.checkpoint()).stream()
                .filter(edit -> !specs.isTruth(edit.path()))
                .map(edit -> new Edit(activePath(edit.path()), edit.before(), edit.after(), edit.mode()))
                .toList());
    }

    private SpecStore specs() {
        return change.specsIn(change.worktree().folder());
    }
}
