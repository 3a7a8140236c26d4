package dev.plumbline.specs.plan;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DependenciesTest {
    private static String task(int id, String files, String text) {
        return "### Task %d: Work\n\n**Files:** %s\n\n%s\n\n".formatted(id, files, text.replace('~', '\n'));
    }

    private static List<List<String>> waits(String plan) {
        return PlanFile.parse(plan, "plan.md").tasks().stream()
                .map(PlanTask::waitsFor)
                .toList();
    }

    @Test
    void eightPlainTasksAreIndependentEvenWithEverydayNames() {
        List<String> names = List.of("add", "sum", "mean", "count", "run", "range", "list", "step");
        String plan = IntStream.range(0, names.size())
                .mapToObj(i -> """
                ### Task %d: Add NAME

                **Files:**
                - Create: `stats/NAME.py`
                - Test: `tests/test_NAME.py`

                - [ ] **Step 1: Write the failing test**

                ```python
                from stats.NAME import NAME_of
                def test_empty(): assert NAME_of(list(range(0))) == 0
                ```

                Run: `pytest tests/ -q`

                - [ ] **Step 2: Implement it as the sum over the count**

                ```python
                def NAME_of(values): return sum(values)
                ```

                - [ ] **Step 3: Commit** with `git add stats/NAME.py tests/test_NAME.py`

                """.formatted(i + 1).replace("NAME", names.get(i)))
                .collect(joining());

        assertThat(waits(plan)).hasSize(8).allMatch(List::isEmpty);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            `src/a.py`      | ''                                   | `SRC/a.py`        | ''                                        | true
            `src/`          | ''                                   | `src/x/b.py`      | ''                                        | true
            `src/**/*.py`   | ''                                   | `src/x/b.py`      | ''                                        | true
            `src/*.css`     | ''                                   | `src/b.py`        | ''                                        | false
            `src/ab`        | ''                                   | `src/abc/d.py`    | ''                                        | false
            `a/index.ts`    | ''                                   | `b/index.ts`      | Fill in `index.ts`.                       | false
            `src/one.py`    | '**Produces:** `total(xs: list)`'    | `src/two.py`      | '**Consumes:** `total`'                   | true
            `src/one.py`    | '**Produces:** `total(xs: list)`'    | `src/two.py`      | '**Produces:** `other(xs: list)`'         | false
            `src/one.py`    | '**Consumes:** `total`'              | `src/two.py`      | '**Produces:** `total()`'                 | true
            `src/one.py`    | ''                                   | `src/two.py`      | '**Consumes:** the finished server'       | true
            `src/one.py`    | ''                                   | `src/two.py`      | '**Consumes:** none'                      | false
            `src/mean.py`   | ''                                   | `src/two.py`      | '```py~from src.mean import mean~```'     | true
            `src/mean.py`   | ''                                   | `src/two.py`      | Print the mean.                           | true
            `docs/api.md`   | ''                                   | `src/two.py`      | Follow api.md.                            | true
            `s/one.go`      | '```go~func Total() {}~```'          | `s/two.go`        | '```go~var x = Total()~```'               | true
            `src/one.py`    | ''                                   | `src/two.py`      | As in Task 1.                             | true
            `src/one.py`    | ''                                   | `src/two.py`      | As in Task 10.                            | false
            `src/one.py`    | ''                                   | `src/two.py`      | Extend the previous task.                 | true
            `src/one.py`    | ''                                   | `src/two.py`      | '**Depends on:** 1'                       | true
            `src/one.py`    | ''                                   | `src/two.py`      | '**Depends on:** None'                    | false
            `package.json`  | ''                                   | `src/two.js`      | ''                                        | true
            """)
    void theSecondTaskWaitsOnlyIfSomethingTiesItToTheFirst(
            String files, String text, String laterFiles, String laterText, boolean tied) {
        assertThat(waits(task(1, files, text) + task(2, laterFiles, laterText)).getLast())
                .isEqualTo(tied ? List.of("1") : List.of());
    }

    @Test
    void aRangeNamesEveryTaskInIt() {
        String plan = IntStream.rangeClosed(1, 4)
                .mapToObj(id -> task(id, "`f" + id + ".py`", ""))
                .collect(joining());

        assertThat(waits(plan + task(5, "`last.py`", "Joins Tasks 1–3.")).getLast())
                .containsExactly("1", "2", "3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "`b.py`\n- Modify: whatever fails", "`b.py`\n\n- [ ] Sign it (human)"})
    void aTaskWithUnknownFilesOrAStepForAPersonRunsAlone(String files) {
        assertThat(waits(task(1, "`one.py`", "") + task(2, files, "") + task(3, "`three.py`", "")))
                .containsExactly(List.of(), List.of("1"), List.of("2"));
    }
}
