package dev.plumbline.specs.plan;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.PlumbException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class PlanPropertiesTest {
    /** Stands for a checkbox that belongs to a task, so that the expected text can be had with it open or ticked. */
    private static final String BOX = "[?]";

    private static final List<String> PARTS = List.of(
            "- [?] **Step 1: Write it**",
            "1. [?] Проверить\n   * [?] nested",
            "Run: `make`\nExpected: FAIL",
            "#### Notes\n\nAbout Task 99.",
            "```bash\n# Task 1: a comment\n```",
            "~~~\n## Task 77: Fake\n```\n~~~",
            "````markdown\n### Task 1: Fake\n- [ ] fake\n```js\nx\n```\n````",
            "```markdown\n# Title\n```js\nx\n```\n## Task 78: Fake\n- [ ] fake\n```",
            "```markdown\nRun:\n```\n# Task 79: Fake\n```\n\n## Usage\n```",
            "  ```\n  ### Task 80: Fake\n  ```",
            "- ```kotlin\n  # Task 81: Fake\n  ```",
            "```inline``` code");

    record Draft(String id, List<String> parts, String before, boolean ticked) {
        String text(String marks) {
            return Stream.concat(Stream.of(marks + " Task " + id + ": Do " + id), parts.stream())
                    .collect(joining("\n\n"));
        }
    }

    record Plan(List<Draft> tasks, String marks, String trailer, String lineBreak, String mark) {
        String text(boolean withTicks) {
            String body = tasks.stream()
                    .map(task -> task.before()
                            + task.text(marks).replace(BOX, withTicks && task.ticked() ? "[x]" : "[ ]") + "\n\n")
                    .collect(joining());
            return mark + ("# Plan\n\n- [ ] A prerequisite\n\n" + body + trailer).replace("\n", lineBreak);
        }
    }

    @Provide
    Arbitrary<Plan> plans() {
        Arbitrary<Draft> task = Combinators.combine(
                        Arbitraries.of("0", "0.1", "1", "1.10", "2", "10", "10a", "10b", "A1"),
                        Arbitraries.of(PARTS).list().ofMaxSize(5),
                        Arbitraries.of("", "---\n\n", "## Phase 2: More\n\nIntro.\n\n"),
                        Arbitraries.of(true, false))
                .as(Draft::new);
        return Combinators.combine(
                        task.list().ofMinSize(1).ofMaxSize(6).uniqueElements(Draft::id),
                        Arbitraries.of("##", "###"),
                        Arbitraries.of("", "---\n\n## Self-Review\n\n- [ ] Unrelated\n"),
                        Arbitraries.of("\n", "\r\n"),
                        Arbitraries.of("", "\uFEFF"))
                .as(Plan::new);
    }

    @Property(tries = 300, seed = "6")
    void everyTaskIsFoundWithExactlyItsOwnText(@ForAll("plans") Plan plan) {
        String text = plan.text(false);
        List<PlanTask> tasks = PlanFile.parse(text, "plan.md").tasks();

        assertThat(tasks)
                .extracting(PlanTask::id)
                .isEqualTo(plan.tasks().stream().map(Draft::id).toList());
        for (int i = 0; i < tasks.size(); i++) {
            String written = plan.tasks().get(i).text(plan.marks()).replace(BOX, "[ ]");
            assertThat(tasks.get(i).text()).isEqualTo(written.replace("\n", plan.lineBreak()));
            assertThat(text.lines().toList().get(tasks.get(i).line() - 1))
                    .isEqualTo(written.lines().findFirst().orElseThrow());
        }
    }

    @Property(tries = 300, seed = "7")
    void tickingChangesOnlyTheChosenTasksBoxes(@ForAll("plans") Plan plan) {
        Set<String> chosen =
                plan.tasks().stream().filter(Draft::ticked).map(Draft::id).collect(toSet());

        assertThat(PlanFile.ticked(plan.text(false), "plan.md", chosen)).isEqualTo(plan.text(true));
    }

    @Provide
    Arbitrary<String> scraps() {
        return Arbitraries.of(
                        "### Task 1: A",
                        "## Task 2",
                        "# ",
                        "- [ ] ",
                        "- [] 1.1 ",
                        "**Files:**",
                        "Produces:",
                        "Depends on: 2-1",
                        "## Constraints",
                        "**Spec:**",
                        "`",
                        "```",
                        "```md",
                        "`/`",
                        "*",
                        "(",
                        ")",
                        "<!--",
                        "-->",
                        "---",
                        "Step 2",
                        "a.py",
                        "./",
                        " ",
                        "\n",
                        "\n",
                        "\n",
                        "\r")
                .list()
                .ofMaxSize(40)
                .map(scraps -> String.join("", scraps));
    }

    @Property(tries = 2000, seed = "8")
    void anyTextIsAPlanOrGetsACodedError(@ForAll("scraps") String text) {
        try {
            assertThat(PlanFile.parse(text, "plan.md").tasks())
                    .isNotEmpty()
                    .allMatch(task -> text.contains(task.text()));
        } catch (PlumbException refused) {
            assertThat(refused.diagnostics().getFirst().code()).startsWith("PLAN_");
        }
    }
}
