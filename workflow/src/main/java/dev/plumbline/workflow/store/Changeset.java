package dev.plumbline.workflow.store;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.files.Digest;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The files that a change edits, without Plumbline's own. */
public record Changeset(List<Edit> edits) {

    public static Changeset of(Project project, Saved saved) {
        return between(project, saved.layout(), saved.state().change().base(), saved.commit());
    }

    public static Changeset between(Project project, Layout layout, String from, String to) {
        return new Changeset(Edit.between(project.git(), from, to).stream()
                .filter(edit -> !layout.isBookkeeping(edit.path()))
                .toList());
    }

    /** With further edits on top. */
    public Changeset plus(List<Edit> later) {
        Map<String, Edit> all = new LinkedHashMap<>();
        Stream.concat(edits.stream(), later.stream())
                .forEach(edit -> all.merge(
                        edit.path(),
                        edit,
                        (first, next) -> new Edit(next.path(), first.before(), next.after(), next.mode())));
        return new Changeset(all.values().stream()
                .filter(edit -> edit.before() != null || edit.after() != null)
                .toList());
    }

    /** The digest that verification and review hold for. */
    public String seal() {
        return Digest.of(edits.stream()
                .sorted(Comparator.comparing(Edit::path))
                .map(Edit::indexInfo)
                .collect(joining()));
    }
}
