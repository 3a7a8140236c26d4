package dev.plumbline.workflow.commands;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Names;
import dev.plumbline.core.Reply;
import dev.plumbline.core.Table;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import dev.plumbline.workflow.run.ChangeReport;
import dev.plumbline.workflow.state.AgentRun;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Effect;
import dev.plumbline.workflow.state.Halts;
import dev.plumbline.workflow.state.History;
import dev.plumbline.workflow.state.Question;
import dev.plumbline.workflow.store.Project;
import dev.plumbline.workflow.store.Saved;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "change show",
        effect = Verb.Effect.READS,
        summary = "Show a change's whole record: runs, decisions and what it waits for",
        daemon = true)
public record ShowChange(
        @Arg("The change, if several are under way") @Nullable
        String id) {

    record Shown(ChangeReport change, ChangeState record) implements Reply {
        @Override
        public String text() {
            var text = new StringBuilder(record.change().title() + "\n" + change.text());
            History history = record.history();
            ChangeReport.rows(text, "size", List.of(Names.of(record.size())));
            ChangeReport.rows(
                    text,
                    "question",
                    record.openQuestions().stream().map(Question::describe).toList());
            ChangeReport.rows(text, "decision", record.decisions());
            ChangeReport.rows(text, "conflict", record.facts().conflicts());
            ChangeReport.rows(
                    text,
                    "gate",
                    history.gates().stream()
                            .map(gate -> Names.of(gate.gate())
                                    + (gate.approved() ? " approved by " : " rejected by ")
                                    + gate.by()
                                    + (gate.terminal() ? "" : " (passed on)")
                                    + (gate.comment() == null ? "" : ": " + gate.comment()))
                            .toList());
            ChangeReport.rows(
                    text,
                    "run",
                    Table.of(history.runs().stream().map(Shown::cells)).lines().toList());
            ChangeReport.rows(
                    text,
                    "rating",
                    Optional.ofNullable(history.rating()).stream()
                            .map(rating -> rating.score() + " of 5")
                            .toList());
            Halts.of(record)
                    .map(Effect.Stop::reasons)
                    .orElse(record.position().feedback())
                    .forEach(reason -> text.append(reason.text()).append('\n'));
            return Console.printable(text.toString());
        }

        private static List<String> cells(AgentRun run) {
            return List.of(
                    run.job().isEmpty() ? run.role() : run.id(),
                    requireNonNullElse(run.model(), run.runner()),
                    Names.of(Duration.ofMillis(run.millis())),
                    run.costUsd() == null ? "" : Names.dollars(run.costUsd()),
                    run.verdict());
        }
    }

    public Reply run(Caller caller) {
        Project project = Project.find(caller);
        Saved saved = new Which(id).find(project);
        return new Shown(ChangeReport.of(project, saved), saved.state());
    }
}
