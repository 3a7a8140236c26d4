package dev.plumbline.specs;

import static dev.plumbline.specs.SpecProject.DELTA;
import static dev.plumbline.specs.SpecProject.HEAD;
import static dev.plumbline.specs.SpecProject.TRUTH;
import static dev.plumbline.specs.SpecProject.requirement;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;

class MergePropertiesTest {
    private static final String FENCE = "\n````md\n```\n## Requirements\n### Requirement: R0\n````\n";
    private static final String NOTE = "\n### Note  \n<!-- keep me -->\n";
    private static final String TAIL = "\n## Appendix\nКорзина\t \n\n\nno line end";

    enum Fate {
        KEPT,
        MODIFIED,
        REMOVED,
        RENAMED
    }

    enum Saved {
        UNIX("", "\n"),
        WINDOWS("\uFEFF", "\r\n");

        private final String mark;
        private final String lineBreak;

        Saved(String mark, String lineBreak) {
            this.mark = mark;
            this.lineBreak = lineBreak;
        }

        String of(String text) {
            return mark + text.replace("\n", lineBreak);
        }
    }

    @Property(seed = "2")
    void onlyTheNamedRequirementsChangeAndASecondMergeChangesNothing(
            @ForAll @Size(max = 6) List<Fate> fates,
            @ForAll boolean notes,
            @ForAll Saved truthSaved,
            @ForAll Saved deltaSaved)
            throws IOException {
        String added = requirement("New", "N") + FENCE;
        var before = new StringBuilder(HEAD + "Read this first.\n");
        var after = new StringBuilder(before);
        var delta = new StringBuilder("## ADDED Requirements\n" + added);
        for (int i = 0; i < fates.size(); i++) {
            String name = "R" + i;
            String old = requirement(name, "A") + FENCE;
            String note = notes ? NOTE : "";
            before.append("\n").append(old).append(note);
            after.append(outcome(fates.get(i), name, old)).append(note);
            delta.append(operation(fates.get(i), name));
        }
        String expected = truthSaved.of(after + "\n" + added + TAIL);
        var project = new SpecProject(Files.createTempDirectory("specs")).write(TRUTH, truthSaved.of(before + TAIL));
        try {
            for (int round = 0; round < 2; round++) {
                String archived =
                        project.write(DELTA, deltaSaved.of(delta.toString())).archive();
                assertThat(project.read(TRUTH)).isEqualTo(expected);
                Folders.delete(project.root().resolve(archived));
            }
        } finally {
            Folders.delete(project.root());
        }
    }

    @Property(seed = "2", tries = 500)
    void anyJumbleOfLinesMergesIntoAReadableSpecOrGetsACodedFault(
            @ForAll("jumbles") String truth, @ForAll("jumbles") String delta) throws IOException {
        var project = new SpecProject(Files.createTempDirectory("specs"))
                .write(TRUTH, HEAD + truth)
                .write(DELTA, "## ADDED Requirements\n" + requirement("New", "N") + delta);
        try {
            PlumbException refusal = catchThrowableOfType(PlumbException.class, project::archive);
            if (refusal == null) {
                project.write(
                        DELTA,
                        "## REMOVED Requirements\n### Requirement: New\n## ADDED Requirements\n"
                                + requirement("Z", "Z"));
                assertThat(project.plan().summary()).containsExactly("cart: removed New", "cart: added Z");
            } else {
                assertThat(refusal.diagnostics()).allMatch(fault -> fault.code().startsWith("DELTA_"));
                assertThat(project.read(TRUTH)).isEqualTo(HEAD + truth);
            }
        } finally {
            Folders.delete(project.root());
        }
    }

    @Provide
    Arbitrary<String> jumbles() {
        return Arbitraries.of(
                        requirement("A", "X"),
                        requirement("B", "Y"),
                        "## MODIFIED Requirements\n",
                        "## REMOVED Requirements\n",
                        "## RENAMED Requirements\nFROM: A\nTO: C\n",
                        "## Requirements\n",
                        "### Note\n",
                        "# Title\n",
                        "```\n",
                        "\r\n",
                        "  ",
                        "####",
                        "text")
                .list()
                .ofMaxSize(5)
                .map(lines -> String.join("", lines));
    }

    private static String outcome(Fate fate, String name, String old) {
        return switch (fate) {
            case KEPT -> "\n" + old;
            case MODIFIED -> "\n" + requirement(name, "B");
            case REMOVED -> "";
            case RENAMED -> "\n" + old.replaceFirst(name, name + " again");
        };
    }

    private static String operation(Fate fate, String name) {
        return switch (fate) {
            case KEPT -> "";
            case MODIFIED -> "## MODIFIED Requirements\n" + requirement(name, "B");
            case REMOVED -> "## removed requirements\n### Requirement: " + name + "\n**Reason**: unused\n";
            case RENAMED ->
                "## RENAMED Requirements\n- FROM: `### Requirement: " + name + "`\n- TO: `### Requirement: " + name
                        + " again`\n";
        };
    }
}
