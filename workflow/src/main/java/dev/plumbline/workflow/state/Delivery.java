package dev.plumbline.workflow.state;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.plumbline.core.data.Default;
import dev.plumbline.core.data.Records;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a change's delivery has to remember. Whether it is pushed and has a pull request is not here: that is looked up. */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Delivery(Upkeep upkeep, Guard guard, Publication publication) {
    static final Delivery NONE = new Delivery(
            Records.defaults(Upkeep.class), Records.defaults(Guard.class), Records.defaults(Publication.class));

    /**
     * How the change has followed its base branch.
     *
     * @param updates since it was last delivered
     * @param unproven whether the base has moved since the tests ran
     * @param conflicts the files that did not merge, each with its blob from before anyone resolved it
     */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Upkeep(@Default("0") int updates, boolean unproven, Map<String, String> conflicts) {}

    /**
     * What delivery checks the protected files against.
     *
     * @param tests the digest of the tester's files as they were seen red; null if a person has edited since
     * @param byPeople files that a person edited, to whom no role's limits apply
     */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Guard(@Nullable String tests, List<String> byPeople) {}

    /**
     * What others have seen of the change, and added to it.
     *
     * @param archived the date in the name of its folder in the archive, once it has been delivered
     * @param theirs the latest commit that someone else put on the branch, which delivery builds on
     * @param handled the ids of the pull request's comments that were acted on
     */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Publication(
            @Nullable String archived,
            @Default("0") int deliveries,
            boolean keepDraft,
            List<String> specChanges,
            @Nullable String theirs,
            List<String> handled) {}

    public Delivery with(Upkeep next) {
        return new Delivery(next, guard, publication);
    }

    /** The tests have run on the present base, whatever they showed. */
    public Delivery tried() {
        return with(new Upkeep(upkeep.updates(), false, upkeep.conflicts()));
    }

    public Delivery guarding(String tests) {
        return new Delivery(upkeep, new Guard(tests, guard.byPeople()), publication);
    }

    public Delivery editedByPeople(List<String> paths) {
        return new Delivery(upkeep, new Guard(null, joined(guard.byPeople(), paths)), publication);
    }

    public Delivery buildingOn(String commit) {
        return with(new Publication(
                publication.archived(),
                publication.deliveries(),
                publication.keepDraft(),
                publication.specChanges(),
                commit,
                publication.handled()));
    }

    public Delivery handling(List<String> comments) {
        return with(new Publication(
                publication.archived(),
                publication.deliveries(),
                publication.keepDraft(),
                publication.specChanges(),
                publication.theirs(),
                joined(publication.handled(), comments)));
    }

    public Delivery delivered(LocalDate date, boolean keepDraft, List<String> specChanges) {
        return new Delivery(
                NONE.upkeep(),
                guard,
                new Publication(
                        date.toString(),
                        publication.deliveries() + 1,
                        keepDraft,
                        specChanges,
                        publication.theirs(),
                        publication.handled()));
    }

    private Delivery with(Publication next) {
        return new Delivery(upkeep, guard, next);
    }

    private static List<String> joined(List<String> earlier, List<String> later) {
        return Stream.concat(earlier.stream(), later.stream()).distinct().toList();
    }
}
