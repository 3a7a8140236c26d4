package dev.plumbline.specs.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An implementation plan with a heading for each task, or a list of checkboxes such as OpenSpec's {@code tasks.md}.
 *
 * @param goal what stands above the tasks, without the banner for agents and the parts that have their own component
 * @param spec the path of the document that the plan implements
 * @param constraints the Global Constraints, verbatim; may be empty
 * @param reviewFocus the Review Focus, verbatim; may be empty
 */
public record PlanFile(
        String title,
        String goal,
        @Nullable String spec,
        String constraints,
        String reviewFocus,
        List<PlanTask> tasks) {
    /**
     * Reads a plan's text.
     *
     * @param source names the file in diagnostics
     * @throws PlumbException {@code PLAN_NO_TASKS}, {@code PLAN_DUPLICATE_TASK}, {@code PLAN_UNCLOSED_FENCE} or {@code PLAN_TOO_LARGE}
     */
    public static PlanFile parse(String text, String source) {
        Sections sections = Sections.find(text, source);
        var dependencies = new Dependencies(sections.tasks());
        List<PlanTask> tasks = new ArrayList<>();
        for (Section section : sections.tasks()) {
            Passage body = section.body();
            DeclaredFiles files = DeclaredFiles.of(body);
            Interfaces interfaces = Interfaces.of(body);
            List<String> humanSteps = HumanSteps.of(section);
            boolean suppliesCode = SuppliedCode.isIn(body);
            tasks.add(new PlanTask(
                    section.id(),
                    section.title(),
                    section.line(),
                    body.text(),
                    section.group(),
                    files.paths(),
                    interfaces.text(),
                    section.done(),
                    humanSteps,
                    suppliesCode,
                    dependencies.add(section, files, interfaces, !humanSteps.isEmpty(), suppliesCode)));
        }
        var header = new Header(sections);
        return new PlanFile(
                header.title(source),
                header.goal(),
                header.spec(),
                header.constraints(),
                header.reviewFocus(),
                List.copyOf(tasks));
    }

    /** The same text with the checkboxes of these tasks ticked, and every other character as it was. */
    public static String ticked(String text, String source, Set<String> taskIds) {
        var result = new StringBuilder(text.length());
        int copied = 0;
        for (Section section : Sections.find(text, source).tasks()) {
            for (Row row : section.body().rows()) {
                if (row.isOpenBox() && taskIds.contains(section.id())) {
                    int opening = text.indexOf('[', row.start());
                    result.append(text, copied, opening + 1).append('x');
                    copied = text.indexOf(']', opening);
                }
            }
        }
        return result.append(text, copied, text.length()).toString();
    }
}
