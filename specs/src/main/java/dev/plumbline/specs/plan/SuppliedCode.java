package dev.plumbline.specs.plan;

import dev.plumbline.specs.markdown.Markdown;
import java.util.regex.Pattern;

/** Tells whether a plan dictates a task's implementation. Commands, their output and tests alone do not. */
final class SuppliedCode {
    private static final Pattern COMMANDS =
            Pattern.compile("(?i)[`~]++\\h*+(?:bash|sh|shell|zsh|console|powershell|text|)\\h*+\\R(?!#!|cat >)");
    private static final Pattern ABOUT_TESTS = Pattern.compile("(?iu)\\btests?\\b|тест|测试|테스트");
    private static final Pattern ABOUT_CODE = Pattern.compile("(?iu)implement|\\bpass\\b|реализ|实现|구현");
    private static final Pattern ILLUSTRATION =
            Pattern.compile("(?i)\\b(?:expected|example|e\\.g\\.|sketch|pseudo-?code|something like|roughly)");

    private SuppliedCode() {}

    static boolean isIn(Passage task) {
        String step = "";
        String introduction = "";
        for (int i = 0; i < task.rows().size(); i++) {
            Row row = task.rows().get(i);
            step = i > 0 && row.isStep() ? row.plain().replaceAll("`[^`]*+`", "") : step;
            introduction = row.isBlank() ? introduction : row.plain();
            String code = task.codeAfter(i);
            if (!Markdown.fenceMarker(code).isEmpty()
                    && !COMMANDS.matcher(code).lookingAt()
                    && !ILLUSTRATION.matcher(introduction).find()
                    && (!ABOUT_TESTS.matcher(step).find()
                            || ABOUT_CODE.matcher(step).find())) {
                return true;
            }
        }
        return false;
    }
}
