package dev.plumbline.workflow.state.plan;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.plumbline.core.data.Default;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ledger's rulings (R-n), observations (O-n) and people's remarks (H-n), each numbered by its place. */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Notes(List<Ruling> rulings, List<String> observations, List<String> remarks) {

    /**
     * A decision that binds the implementers. One that settles a conflict quotes both sides.
     *
     * @param task empty if it is about the whole plan
     * @param ruling null while a person has to decide
     */
    public record Ruling(
            @Default("") String task,
            @Default("") String plan,
            @Default("") String spec,
            @Nullable String ruling) {
        public String describe() {
            return (plan.isEmpty() ? "" : "The plan says: " + plan + " ")
                    + (spec.isEmpty() ? "" : "The spec says: " + spec + " ")
                    + (ruling == null ? "Which holds?" : (plan + spec).isEmpty() ? ruling : "Ruling: " + ruling);
        }
    }

    public List<Ruling> undecided() {
        return rulings.stream().filter(each -> each.ruling() == null).toList();
    }

    /** Nothing is noted twice. */
    Notes plus(Notes more) {
        return new Notes(
                joined(rulings, more.rulings), joined(observations, more.observations), joined(remarks, more.remarks));
    }

    Notes deciding(String answer) {
        return new Notes(
                rulings.stream()
                        .map(each -> each.ruling() == null
                                ? new Ruling(each.task(), each.plan(), each.spec(), answer)
                                : each)
                        .toList(),
                observations,
                remarks);
    }

    public static Notes ruled(List<Ruling> rulings) {
        return new Notes(rulings, List.of(), List.of());
    }

    public static Notes observed(List<String> observations) {
        return new Notes(List.of(), observations, List.of());
    }

    public static Notes remarked(List<String> remarks) {
        return new Notes(List.of(), List.of(), remarks);
    }

    private static <T> List<T> joined(List<T> earlier, List<T> later) {
        return Stream.concat(earlier.stream(), later.stream()).distinct().toList();
    }
}
