package dev.plumbline.specs;

import static dev.plumbline.specs.SpecProject.DELTA;
import static dev.plumbline.specs.SpecProject.HEAD;
import static dev.plumbline.specs.SpecProject.TRUTH;
import static dev.plumbline.specs.SpecProject.requirement;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpecStoreTest {
    private static final String ADDED = "## ADDED Requirements\n";
    private static final String MODIFIED = "## MODIFIED Requirements\n";
    private static final String REMOVED = "## REMOVED Requirements\n";
    private static final String RENAMED = "## RENAMED Requirements\n";
    private static final String TOTAL = requirement("Total", "Tax", "Empty");

    private SpecProject project;

    @BeforeEach
    void startWithOneRequirement(@TempDir Path root) {
        project = new SpecProject(root).write(TRUTH, HEAD + TOTAL);
    }

    @Test
    void theExampleOfTheGuideMerges() {
        String example = project.store().deltaGuide().split("```(markdown)?\n")[1];
        project.write(TRUTH, HEAD + TOTAL + requirement("Coupons", "A") + requirement("Basket size", "B"));

        assertThat(project.write(DELTA, example).plan().summary())
                .containsExactly(
                        "cart: renamed Basket size to Item count",
                        "cart: removed Coupons",
                        "cart: modified Total, dropping 2 scenarios: Tax, Empty",
                        "cart: added Discount");
        assertThat(project.plan().scenariosToProve())
                .map(ScenarioId::toString)
                .containsExactly("cart › Total › Two items", "cart › Discount › Large order");
    }

    @Test
    void archivingStartsANestedCapabilityAndMovesTheChange() {
        project.write("openspec/changes/c/specs/pay/card/spec.md", "## Purpose\nPaying.\n\n" + ADDED + TOTAL);

        assertThat(project.archive()).isEqualTo("openspec/changes/archive/2026-03-09-c");
        assertThat(project.read("openspec/specs/pay/card/spec.md"))
                .isEqualTo("# pay/card Specification\n\n## Purpose\nPaying.\n\n## Requirements\n\n" + TOTAL);
        assertThat(project.root().resolve("openspec/changes/c")).doesNotExist();
        assertThat(project.root().resolve("openspec/changes/archive/2026-03-09-c/specs/pay/card/spec.md"))
                .exists();
    }

    @Test
    void onlyChangedScenariosNeedProof() {
        project.write(
                DELTA, MODIFIED + TOTAL.replace("Tax holds", "Tax is 20%").replace("Empty holds", "Empty\n  holds"));

        assertThat(project.plan().scenariosToProve()).containsExactly(new ScenarioId("cart", "Total", "Tax"));
    }

    @Test
    void aChangedStatementAloneNeedsAllItsScenariosProven() {
        project.write(DELTA, MODIFIED + TOTAL.replace("work", "round"));

        assertThat(project.plan().scenariosToProve()).map(ScenarioId::scenario).containsExactly("Tax", "Empty");
    }

    @Test
    void aChangeOfLayoutIsWrittenAndNeedsNoProof() {
        String wrapped = TOTAL.replace("SHALL work", "SHALL\nwork");

        assertThat(project.write(DELTA, MODIFIED + wrapped).plan().scenariosToProve())
                .isEmpty();
        project.archive();
        assertThat(project.read(TRUTH)).isEqualTo(HEAD + wrapped);
    }

    @Test
    void aRenamedRequirementIsModifiedUnderItsNewName() {
        String sum = requirement("Sum", "Tax", "Empty", "Large");
        project.write(DELTA, RENAMED + rename("Total", "Sum") + MODIFIED + sum).archive();

        assertThat(project.read(TRUTH)).isEqualTo(HEAD + sum);
    }

    @Test
    void aSpecGoesWithItsLastRequirementUnlessItHasNotes() {
        project.write(DELTA, REMOVED + "- `### Requirement: Total`\n")
                .write(TRUTH, HEAD + TOTAL + "\n## Notes\nKeep.\n");
        assertThatThrownBy(project::archive).hasMessageContaining("DELTA_EMPTIES_SPEC");

        project.write(TRUTH, HEAD + TOTAL).archive();
        assertThat(project.root().resolve(TRUTH)).doesNotExist();
    }

    static Stream<Arguments> faultyDeltas() {
        return Stream.of(
                Arguments.of("DELTA_EMPTY", 1, "Just words.\n"),
                Arguments.of("DELTA_NO_SCENARIO", 2, ADDED + requirement("New")),
                Arguments.of(
                        "DELTA_NO_STATEMENT", 2, ADDED + requirement("New", "A").replace("It SHALL work.", "")),
                Arguments.of("DELTA_SCENARIO_EMPTY", 4, ADDED + requirement("New") + "#### Scenario: A\n"),
                Arguments.of("DELTA_ADD_EXISTS", 2, ADDED + requirement("total", "A")),
                Arguments.of("DELTA_MODIFY_MISSING", 2, MODIFIED + requirement("Totl", "A")),
                Arguments.of("DELTA_REMOVE_MISSING", 2, REMOVED + "### Requirement: Totl\n"),
                Arguments.of("DELTA_DUPLICATE", 4, REMOVED + "### Requirement: Total\n" + MODIFIED + TOTAL),
                Arguments.of("DELTA_RENAME_FROM", 2, RENAMED + rename("Totl", "Sum")),
                Arguments.of("DELTA_RENAME_UNPAIRED", 2, RENAMED + "- TO: `### Requirement: Sum`\n"),
                Arguments.of("DELTA_OLD_NAME", 5, RENAMED + rename("Total", "Sum") + MODIFIED + TOTAL),
                Arguments.of("DELTA_HEADING", 2, "## Requirements\n" + TOTAL),
                Arguments.of("DELTA_HEADING", 2, REMOVED + "### Total\n"),
                Arguments.of("DELTA_HEADING", 5, ADDED + TOTAL.replace("Requirement: ", "")),
                Arguments.of("DELTA_FENCE", 7, ADDED + requirement("New", "A") + "```\n"));
    }

    @ParameterizedTest
    @MethodSource("faultyDeltas")
    void aFaultNamesItsLine(String code, int line, String delta) {
        project.write(DELTA, delta);

        assertThatThrownBy(project::plan).hasMessageContaining(code + " at " + DELTA + ":" + line + ":");
    }

    @Test
    void everyFaultIsReportedAndNothingIsWritten() {
        project.write(DELTA, ADDED + requirement("Fine", "A"))
                .write("openspec/changes/c/specs/pay.md", ADDED + TOTAL)
                .write("openspec/changes/c/specs/ship/spec.md", MODIFIED + TOTAL);

        assertThat(catchThrowableOfType(PlumbException.class, project::archive).diagnostics())
                .map(Diagnostic::code)
                .containsExactly("DELTA_MISPLACED", "DELTA_MODIFY_MISSING");
        assertThat(project.read(TRUTH)).isEqualTo(HEAD + TOTAL);
    }

    @Test
    void aTruthThatCannotBeEditedSafelyIsRefused() {
        project.write(TRUTH, HEAD + TOTAL + TOTAL).write(DELTA, MODIFIED + TOTAL);

        assertThatThrownBy(project::plan).hasMessageContaining("DELTA_TRUTH_INVALID at " + TRUTH + ":16");
    }

    @Test
    void aChangeWithoutDeltasHasNoPlanButCanBeArchivedOnce() {
        project.write("openspec/changes/c/tasks.md", "");
        assertThatThrownBy(project::plan).hasMessageContaining("DELTA_MISSING");

        project.archive();
        project.write("openspec/changes/c/tasks.md", "");
        assertThatThrownBy(project::archive).hasMessageContaining("ARCHIVE_EXISTS");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "..", "a/b", "archive"})
    void anIdMustNameOneFolder(String id) {
        assertThatThrownBy(() -> project.store().changeFolder(id)).hasMessageContaining("CHANGE_ID_INVALID");
    }

    private static String rename(String from, String to) {
        return "- FROM: `### Requirement: " + from + "`\n- TO: `### Requirement: " + to + "`\n";
    }
}
