package dev.plumbline.workflow;

import java.util.Map;

/** A plan of three tasks, whose median is wrong for even lengths and whose test misses that. */
final class Stats {
    static final String FILE = "docs/plans/2027-01-05-stats.md";
    static final String WRONG_MEDIAN = "export const median = xs => [...xs].sort((a, b) => a - b)[xs.length >> 1];\n";
    static final String MEDIAN = """
            export function median(xs) {
              const sorted = [...xs].sort((a, b) => a - b), middle = xs.length >> 1;
              return xs.length % 2 ? sorted[middle] : (sorted[middle - 1] + sorted[middle]) / 2;
            }
            """;
    static final Map<String, String> TASK_1 =
            module("mean", "export const mean = xs => xs.reduce((a, b) => a + b) / xs.length;\n", "mean([1, 3]), 2");
    static final Map<String, String> TASK_2 = module("median", WRONG_MEDIAN, "median([3, 1, 2]), 2");
    static final Map<String, String> TASK_3 = module(
            "describe",
            "import {mean} from './mean.mjs';\nimport {median} from './median.mjs';\nexport const describe = xs => `${mean(xs)}/${median(xs)}`;\n",
            "describe([1, 2, 6]), '3/2'");

    static final String PLAN = """
            # Statistics Implementation Plan

            **Goal:** Describe a list of prices.

            **Spec:** `docs/stats.md`

            ## Global Constraints

            - No dependencies.

            ### Task 1: Mean

            **Files:**
            - Create: `mean.mjs`
            - Test: `test/mean.test.mjs`

            - [ ] **Step 1: Write the test and the function**

            ### Task 2: Median

            **Files:**
            - Create: `median.mjs`
            - Test: `test/median.test.mjs`

            - [ ] **Step 1: Write the function**

            ```js
            %s```

            ### Task 3: Describe

            **Files:**
            - Create: `describe.mjs`
            - Test: `test/describe.test.mjs`

            - [ ] **Step 1: Join `mean.mjs` and `median.mjs`**
            """.formatted(WRONG_MEDIAN);

    static Map<String, String> module(String name, String code, String equal) {
        return Map.of(
                name + ".mjs",
                code,
                "test/" + name + ".test.mjs",
                "import test from 'node:test';\nimport assert from 'node:assert';\nimport {%s} from '../%s.mjs';\ntest('%s', () => assert.equal(%s));\n"
                        .formatted(name, name, name, equal));
    }

    /** Does each task as the plan says, after whatever a test has scripted. */
    static Crew honest(Crew crew) {
        return crew.writes("t1-.*(implement|takeover)-\\d", TASK_1)
                .writes("t2-.*(implement|takeover)-\\d", TASK_2)
                .writes("t3-.*implement-\\d", TASK_3);
    }

    private Stats() {}
}
