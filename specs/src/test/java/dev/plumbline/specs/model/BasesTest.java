package dev.plumbline.specs.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.files.Folders;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BasesTest {
    private static final String OTHER = "\n### Requirement: Other\nIt stays.\n\n#### Scenario: Any\n- always\n";
    private static final String REMOVE = "## REMOVED Requirements\n### Requirement: Total\n";
    private static final String RENAME = "## RENAMED Requirements\nFROM: Total\nTO: Sum\n";

    private Repository repo;

    private static String total(String tax, String empty) {
        return "### Requirement: Total\nКорзина shows a total.\n\n#### Scenario: Tax\n- adds " + tax
                + "\n\n#### Scenario: Empty\n- shows " + empty + "\n";
    }

    @BeforeEach
    void startWithOneCommit(@TempDir Path folder) {
        repo = new Repository(folder.resolve("repo")).truth(total("10%", "0") + OTHER);
        repo.git("init", "-q");
        repo.commit().modify("a", total("20%", "0"));
    }

    @Test
    void anUncommittedDeltaStartsFromHead() {
        repo.modify("b", total("10%", "a dash")).apply("a").apply("b").apply("a");

        assertThat(repo.truth()).isEqualTo(total("20%", "a dash") + OTHER);
    }

    @Test
    void correctingOrMovingAStaleDeltaDoesNotUndoAnotherChange() {
        repo.modify("b", total("10%", "a dahs")).commit().apply("a").commit();
        repo.modify("b", total("10%", "a dash")).commit().git("mv", "openspec/changes/b", "openspec/changes/c");

        assertThat(repo.commit().apply("c").truth()).isEqualTo(total("20%", "a dash") + OTHER);
    }

    @Test
    void aDeltaCommittedTogetherWithAnotherChangeDoesNotUndoIt() {
        repo.modify("b", total("10%", "a dash")).apply("a").commit();

        assertThat(repo.apply("b").truth()).isEqualTo(total("20%", "a dash") + OTHER);
    }

    @Test
    void aRefreshedDeltaStartsFromTheTruthThatItCopied() {
        repo.modify("b", total("10%", "a dash")).commit().apply("a").commit();
        repo.modify("b", total("20%", "a dash"))
                .commit()
                .truth(total("30%", "0"))
                .commit();

        assertThat(repo.apply("b").truth()).isEqualTo(total("30%", "a dash"));
    }

    @Test
    void aRequirementThatJoinsADeltaLaterHasTheLaterBase() {
        repo.modify("b", OTHER)
                .commit()
                .apply("a")
                .commit()
                .modify("b", total("25%", "0") + OTHER)
                .commit();

        assertThat(repo.apply("b").truth()).isEqualTo(total("25%", "0") + OTHER);
    }

    @Test
    void aConflictShowsBothTextsUntilANewBaseIsRecorded() {
        repo.modify("b", total("25%", "0")).commit().apply("a").commit();
        assertThat(repo.diagnostics("b"))
                .contains("DELTA_CONFLICT at openspec/changes/b/specs/cart/spec.md:5", "20%", "25%");

        repo.write("openspec/changes/b/change.yaml", "change: {base: " + repo.git("rev-parse", "HEAD") + "}\n");
        assertThat(repo.apply("b").truth()).isEqualTo(total("25%", "0") + OTHER);
    }

    @Test
    void modifyingConflictsWithRemovingAndRenamingInEitherOrder() {
        repo.delta("remove", REMOVE).delta("rename", RENAME).commit().apply("a");
        assertThat(repo.diagnostics("remove")).contains("DELTA_CONFLICT", "20%", "(removed)");
        assertThat(repo.diagnostics("rename")).contains("DELTA_CONFLICT", "20%", "'Sum'");

        repo.git("checkout", ".");
        assertThat(repo.apply("rename").apply("rename").diagnostics("a")).contains("DELTA_CONFLICT", "20%", "'Sum'");
        assertThat(repo.diagnostics("remove")).contains("DELTA_CONFLICT", "'Sum'");

        repo.git("checkout", ".");
        assertThat(repo.apply("remove").apply("remove").diagnostics("a")).contains("DELTA_CONFLICT", "20%", "removed");
    }

    @Test
    void renamesThatReuseOrSwapNamesCanBeRepeated() {
        String reused = repo.delta("b", RENAME + "## ADDED Requirements\n" + total("1%", "1"))
                .apply("b")
                .truth();
        assertThat(repo.apply("b").truth()).isEqualTo(reused).contains("Sum", "1%");

        repo.git("checkout", ".");
        String swapped = repo.delta("b", RENAME + "FROM: Other\nTO: Total\nFROM: Sum\nTO: Other\n")
                .apply("b")
                .truth();
        assertThat(repo.apply("b").truth()).isEqualTo(swapped).startsWith("### Requirement: Other");
    }

    @Test
    void withoutAHistoryTheReplacedTextIsShown() {
        repo.modify("b", total("10%", "a dash")).commit().apply("a").commit();
        Folders.delete(repo.root().resolve("openspec/changes/a"));
        var shallow = new Repository(repo.root().resolveSibling("shallow"));
        repo.commit()
                .git(
                        "clone",
                        "-q",
                        "--depth=1",
                        repo.root().toUri().toString(),
                        shallow.root().toString());
        assertThat(shallow.diagnostics("b")).contains("warning DELTA_BASE_UNKNOWN", "20%");

        Folders.delete(repo.root().resolve(".git"));
        assertThat(repo.diagnostics("b")).contains("warning DELTA_BASE_UNKNOWN", "20%");
    }

    @Test
    void onlyChangesThatWillConflictAreWarnedOf() {
        Merger merger = repo.modify("b", total("25%", "0"))
                .modify("c", total("10%", "a dash"))
                .merger();

        var warnings = merger.collisions(merger.merge(List.of("a", "b", "c")));

        assertThat(warnings).containsOnlyKeys("a", "b");
        assertThat(warnings.get("b"))
                .singleElement()
                .asString()
                .contains("CHANGE_COLLISION", "after 'a'", "20%", "25%");
    }
}
