package dev.plumbline.specs.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.specs.openspec.OpenSpec;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class ThreeWayTest {
    private static final SpecFormat FORMAT = new OpenSpec(Path.of("/project"), "openspec");
    private static final String HEADING = "### Requirement: R\n";
    private static final String TAIL = "\n## Notes  \n<!-- keep -->\n\n\nno line end";

    enum Fate {
        KEPT,
        EDITED,
        RENAMED,
        DROPPED,
        PRECEDED
    }

    /** Each scenario meets its fate in one of two deltas, and the first delta may also reword the statement. */
    @Property(seed = "4", tries = 400)
    void independentDeltasCommuteRepeatAndLeaveEveryOtherByte(
            @ForAll @Size(max = 8) List<Fate> fates,
            @ForAll byte owners,
            @ForAll boolean reworded,
            @ForAll boolean crlf) {
        IntPredicate first = i -> (owners >> i & 1) == 0;
        String statement = reworded ? "New words." : "Old words.";
        String lineBreak = crlf ? "\r\n" : "\n";
        String base = spec(version("Old words.", fates, _ -> false)).replace("\n", lineBreak);
        String expected = spec(version(statement, fates, _ -> true)).replace("\n", lineBreak);
        String a = version(statement, fates, first);
        String b = version("Old words.", fates, first.negate());

        String ab = apply(base, apply(base, base, a), b);

        assertThat(ab).isEqualTo(expected);
        assertThat(apply(base, apply(base, base, b), a)).isEqualTo(expected);
        assertThat(apply(base, ab, a)).isEqualTo(expected);
        assertThat(apply(base, ab, b)).isEqualTo(expected);
    }

    @Test
    void twoEditsOfOneUnitConflict() {
        assertThat(conflicts("S", "T", "U")).containsExactly("T | U");
        assertThat(conflicts("S/A:1", "S/A:2", "S/A:3")).hasSize(1);
        assertThat(conflicts("S/A:1/B:2", "S/B:2", "S/A:3/B:2"))
                .singleElement()
                .asString()
                .startsWith("(removed) |");
        assertThat(conflicts("S/A:1", "S/Z:1", "S/A:3")).hasSize(1);
        assertThat(conflicts("S/A:1", "S/A:1/N:2", "S/A:1/N:3")).hasSize(1);
        assertThat(conflicts("S/A:1", "S/A:1/N:2", "S/N:1")).hasSize(1);
        assertThat(conflicts("S/A:1", "S/Y:2", "S/Z:3")).hasSize(1);
    }

    @Test
    void aDeltaThatHoldsTheOtherEditIsNoConflict() {
        assertThat(conflicts("S/A:1", "S/A:2", "S/A:2")).isEmpty();
        assertThat(conflicts("S/A:1", "S/A:2", "S/A:2\nmore")).isEmpty();
    }

    @Test
    void theSummaryNamesRenamedAndDroppedScenarios() {
        assertThat(new Edit.Replace(brief("S/A:1/B:2/C:3"), brief("S/Z:1/C:3")).describe())
                .isEqualTo("modified R, renaming scenario A to Z, dropping 1 scenario: B");
    }

    private static List<String> conflicts(String base, String truth, String delta) {
        return new ThreeWay(brief(base), brief(truth), brief(delta))
                .conflicts().stream()
                        .map(conflict -> conflict.inTruth() + " | " + conflict.inDelta())
                        .toList();
    }

    /** Reads "STATEMENT/NAME:STEPS/NAME:STEPS". */
    private static Requirement brief(String text) {
        String markdown = HEADING + text.replace(":", "\n").replace("/", "\n#### ");
        return FORMAT.parse("cart", spec(markdown)).requirements().getFirst();
    }

    private static String spec(String requirement) {
        return Repository.HEAD + requirement + TAIL;
    }

    private static String version(String statement, List<Fate> fates, IntPredicate met) {
        var text = new StringBuilder(HEADING + statement + "\n" + scenario("First", "kept \t"));
        for (int i = 0; i < fates.size(); i++) {
            String old = scenario("S" + i, "step " + i);
            text.append(
                    switch (met.test(i) ? fates.get(i) : Fate.KEPT) {
                        case KEPT -> old;
                        case EDITED -> scenario("S" + i, "edited " + i);
                        case RENAMED -> scenario("Renamed" + i, "step " + i);
                        case DROPPED -> "";
                        case PRECEDED -> scenario("New" + i, "new " + i) + old;
                    });
        }
        return text.toString();
    }

    private static String scenario(String name, String step) {
        return "\n#### Scenario: " + name + "\n- " + step + "\n";
    }

    private static String apply(String base, String truth, String modified) {
        var blank = new Delta("cart", "delta.md", "", List.of(), List.of(), List.of(), List.of(), List.of(), List.of());
        Delta delta = FORMAT.parseDelta(blank, "## MODIFIED Requirements\n" + modified);
        Supplier<Requirements> then =
                () -> Requirements.of(FORMAT.parse("cart", base).requirements());
        Capability now = FORMAT.parse("cart", truth);
        Merge.Result result = Merge.of(
                Requirements.of(now.requirements()),
                delta,
                new Base(List.of(Base.Revision.of(delta, then, then)), true));
        assertThat(result.conflicts()).isEmpty();
        assertThat(result.faults()).isEmpty();
        return Objects.requireNonNull(now.rewrite(delta, result.edits(), new ArrayList<>()));
    }
}
