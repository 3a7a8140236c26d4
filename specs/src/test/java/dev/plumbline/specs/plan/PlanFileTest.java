package dev.plumbline.specs.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanFileTest {
    private static final String PLAN = """
            > A banner above the title.

            # Statistics Plan

            > **For agentic workers:** REQUIRED SUB-SKILL: execute this plan
            > task by task.

            **Goal:** Describe a sample.
            **Spec:** [the design](docs/specs/stats.md#goal)

            ## Global Constraints

            - No dependencies.

            ## Review Focus

            Even lengths.

            ---

            ## Phase 1: Basics

            Small functions first.

            ### Task 1: Mean

            **Files:**
            - Create: `src/mean.py`
            - Modify: `src/cli.py:12-40` (register `mean.run`)

            **Interfaces:**
            - Consumes: nothing
            - Produces: `mean(values: list) -> float`

            - [x] **Step 1: Implement it**

            ```python
            def mean(values): ...
            ```

            ---

            ## Phase 2: Reports

            ### Task 2a: Describe

            - [ ] **Step 1: Write the failing test**

            ```python
            assert describe([1])
            ```

            ## Acceptance

            - [ ] It is fast
            """;

    private static PlanFile parse(String text) {
        return PlanFile.parse(text, "plan.md");
    }

    private static List<String> ids(String text) {
        return parse(text).tasks().stream().map(PlanTask::id).toList();
    }

    @Test
    void theHeaderIsSplitIntoItsParts() {
        PlanFile plan = parse(PLAN);

        assertThat(plan.title()).isEqualTo("Statistics Plan");
        assertThat(plan.goal())
                .isEqualTo(
                        "> A banner above the title.\n\n**Goal:** Describe a sample.\n**Spec:** [the design](docs/specs/stats.md#goal)");
        assertThat(plan.spec()).isEqualTo("docs/specs/stats.md");
        assertThat(plan.constraints()).isEqualTo("- No dependencies.");
        assertThat(plan.reviewFocus()).isEqualTo("Even lengths.");
    }

    @Test
    void aTaskHasItsOwnTextAndItsPhase() {
        PlanTask mean = parse(PLAN).tasks().getFirst();

        assertThat(mean.line()).isEqualTo(25);
        assertThat(mean.text()).startsWith("### Task 1: Mean\n").endsWith("...\n```");
        assertThat(mean.group()).isEqualTo("## Phase 1: Basics\n\nSmall functions first.");
        assertThat(mean.files()).containsExactly("src/mean.py", "src/cli.py");
        assertThat(mean.interfaces())
                .isEqualTo("**Interfaces:**\n- Consumes: nothing\n- Produces: `mean(values: list) -> float`");
        assertThat(parse(PLAN).tasks()).extracting(PlanTask::done).containsExactly(true, false);
    }

    @Test
    void aTestAloneIsNotTheCode() {
        assertThat(parse(PLAN).tasks()).extracting(PlanTask::suppliesCode).containsExactly(true, false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '## Task 0: Title'            | 0
            '### Задача 1: Title'         | 1
            '### 任务 2：Title'            | 2
            '### **Task 10a — Title**'    | 10a
            '### ✅ Task F1.3. Title'     | F1.3
            '## Task E2-1 — Title'        | E2-1
            '### Task B: Title'           | B
            '#### task 7 Title ####'      | 7
            """)
    void headingsAreReadAsPeopleWriteThem(String heading, String id) {
        assertThat(parse(heading).tasks())
                .singleElement()
                .extracting(PlanTask::id, PlanTask::title)
                .containsExactly(id, "Title");
    }

    @Test
    void notesOnATaskAndCommentedTasksAreNoTasks() {
        assertThat(ids("### Task 3 progress note\n### Task 3: Real\n### Task List\n<!--\n### Task 4: Dropped\n-->\n"))
                .containsExactly("3");
    }

    @Test
    void aTaskWithoutStepsOfItsOwnGroupsItsSubtasks() {
        List<PlanTask> tasks = parse("## Task 1: Port\nOne by one.\n### Task 1a: Cart\n### Task 1b: Till\n")
                .tasks();

        assertThat(tasks).extracting(PlanTask::id).containsExactly("1a", "1b");
        assertThat(tasks.getLast().group()).isEqualTo("## Task 1: Port\nOne by one.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '**Files:** Modify `a/b.md:142, 145`, `c.md`'                        | a/b.md c.md
            '**File**: `Makefile`'                                               | Makefile
            '**Файлы:**~- Создать: ./src/a.ts (новый)'                           | src/a.ts
            '**Files:**~~- Create/merge: `app/(auth)/{a,b}.tsx` — like `old.ts`' | app/(auth)/{a,b}.tsx
            '#### Files~- Test: `t/a.py::test_b`~- Run: `t/all.sh`'              | t/a.py
            '**Files:**~- Delete: `old/`~~See `other.py` for why.'               | old/
            """)
    void filesAreReadAsPeopleDeclareThem(String declaration, String paths) {
        assertThat(parse("### Task 1: A\n" + declaration.replace('~', '\n'))
                        .tasks()
                        .getFirst()
                        .files())
                .containsExactly(paths.split(" "));
    }

    @Test
    void aFenceLeftOpenEndsAtTheNextStep() {
        String plan = "### Task 1: A\n```python\nx\n- [ ] **Step 2: Run**\n```bash\ny\n```\n### Task 2: B\n";

        assertThat(ids(plan)).containsExactly("1", "2");
        assertThat(PlanFile.ticked(plan, "plan.md", Set.of("1"))).contains("[x] **Step 2");
    }

    @Test
    void aQuotedFenceWithNoEndIsReadAsCommonMarkReadsIt() {
        assertThat(ids("### Task 1: A\n```text\n```bash\n```\n### Task 2: B\n")).containsExactly("1", "2");
    }

    @Test
    void aHeadingThatABrokenFenceLetsOutCutsOffNoStep() {
        String task = "### Task 1: A\n- [ ] **Step 1: Write**\n# Quoted\n- [ ] **Step 2: Run**";

        assertThat(parse(task + "\n## Release\n- [ ] **Step 1: Tag**")
                        .tasks()
                        .getFirst()
                        .text())
                .isEqualTo(task);
    }

    @Test
    void aFenceThatMayHideATaskIsRefused() {
        assertThatThrownBy(() -> parse("### Task 1: A\n```python\nx\n### Task 2: B\n```bash\ny\n```\n"))
                .hasMessageContainingAll("PLAN_UNCLOSED_FENCE", "plan.md:2", "line 4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                       | '### Task 1: Title'
            '# Plan~```~### Task 1: A'                               | fence on line 2 is never closed
            '```markdown~### Task 1: A~```'                          | line 2 is inside a code fence
            '# Design~Why.~## Rollout~- [ ] It is fast'              | from line 4 on read as a checklist
            '# Design~## Acceptance criteria~- [ ] It is fast'       | from line 3 on read as a checklist
            """)
    void aFileWithoutTasksSaysWhy(String text, String cause) {
        assertThatThrownBy(() -> parse(text.replace('~', '\n')))
                .hasMessageContainingAll("PLAN_NO_TASKS", "plan.md", cause);
    }

    @Test
    void aRepeatedIdNamesBothLines() {
        assertThatThrownBy(() -> parse("## Task 1: A\n\n## Task 1: B"))
                .hasMessageContainingAll("PLAN_DUPLICATE_TASK", "lines 1 and 3");
    }

    @Test
    void tooManyTasksAreRefused() {
        assertThatThrownBy(() -> parse("- [ ] Do it\n".repeat(1001))).hasMessageContaining("PLAN_TOO_LARGE");
    }

    @Test
    void eachOutermostCheckboxOfATaskListIsATask() {
        String list = """
                ## 1. Core
                - [x] 1.1 Add the mean
                  of a sample
                  Files: `src/mean.py`
                  Interfaces: produces `mean()`
                  - [ ] 1.1.1 Empty input
                + [~] 1.2 Add the median
                  - Files: src/median.py, tests/test_median.py
                  - Then tidy `notes.md`

                ## 2. Docs
                Some prose.

                1. [X] 3 examples
                """;
        List<PlanTask> tasks = PlanFile.parse(list, "changes/c/tasks.md").tasks();

        assertThat(tasks)
                .extracting(PlanTask::id, PlanTask::title, PlanTask::done, PlanTask::files)
                .containsExactly(
                        tuple("1.1", "Add the mean of a sample", false, List.of("src/mean.py")),
                        tuple("1.2", "Add the median", false, List.of("src/median.py", "tests/test_median.py")),
                        tuple("3", "3 examples", true, List.of()));
        assertThat(tasks.getFirst().interfaces()).isEqualTo("  Interfaces: produces `mean()`");
        assertThat(tasks.getLast().group()).isEqualTo("## 2. Docs\nSome prose.");
        assertThat(PlanFile.ticked(list, "tasks.md", Set.of("1.2"))).isEqualTo(list.replace("[~]", "[x]"));
    }

    @Test
    void aDocumentsTaskListIsToldFromItsChecklist() {
        assertThat(parse("# Plan\nWhy.\n## Tasks\n- [ ] Build it\n## Before merging\n- [ ] It is fast\n")
                        .tasks())
                .extracting(PlanTask::title)
                .containsExactly("Build it");
    }
}
