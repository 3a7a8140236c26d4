package dev.plumbline.workflow.knowledge;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Project;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@Verb(name = "decision promote", summary = "Make a RULE entry of a change's log a standing decision")
record DecisionPromote(
        @Arg("A change, merged or not") String change,

        @Arg("Which of its RULE entries, from 1; needed if it has several") @Nullable
        Integer number,

        DecisionTerms terms) {
    Reply run(Caller caller) {
        List<String> rules = ChangeLog.parse(log(Project.find(caller))).stream()
                .filter(entry -> entry.tag() == ChangeLog.Tag.RULE)
                .map(ChangeLog.Entry::text)
                .toList();
        if (rules.isEmpty()) {
            throw new PlumbException(
                    "RULE_MISSING",
                    "The log of " + change + " has no RULE entry.",
                    "Record the rule with 'plumb decision new \"RULE\"'.");
        }
        int chosen = requireNonNullElse(number, rules.size() == 1 ? 1 : 0);
        if (chosen < 1 || chosen > rules.size()) {
            throw PlumbException.usage(
                    "BAD_USAGE",
                    "The RULE entries of " + change + " are:"
                            + IntStream.range(0, rules.size())
                                    .mapToObj(i -> "\n  " + (i + 1) + ". " + rules.get(i))
                                    .collect(joining()),
                    "Give one's number after the change.");
        }
        return terms.write(rules.get(chosen - 1), change, caller);
    }

    private String log(Project project) {
        return Backlog.archive(project.root()).reversed().stream()
                .filter(folder -> String.valueOf(folder.getFileName())
                        .matches("(?:\\d{4}-\\d\\d-\\d\\d-)?" + Pattern.quote(change)))
                .findFirst()
                .map(Backlog::logOf)
                .orElseGet(() -> {
                    var saved = new Changes(project).find(change);
                    return project.git()
                            .ask(
                                    "cat-file",
                                    "blob",
                                    saved.commit() + ":" + saved.layout().folder() + "/" + ChangeLog.FILE)
                            .orElse("");
                });
    }
}
