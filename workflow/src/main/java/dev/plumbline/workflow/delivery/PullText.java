package dev.plumbline.workflow.delivery;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Markup;
import dev.plumbline.core.Names;
import dev.plumbline.workflow.forge.Forge;
import dev.plumbline.workflow.proof.ProofReport;
import dev.plumbline.workflow.state.AgentRun;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.state.History;
import dev.plumbline.workflow.state.plan.Execution;
import dev.plumbline.workflow.state.plan.Finding;
import dev.plumbline.workflow.state.plan.Notes;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Project;
import dev.plumbline.workflow.store.Saved;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A pull request's title and text. All that users and agents wrote goes through {@link Markup}. */
record PullText(String title, String body) {
    private static final int MOST_ROWS = 200;
    private static final int LONGEST_LINE = 3000;

    static PullText ofDraft(Saved saved) {
        return new PullText(
                Markup.inert(saved.state().change().title()),
                "Plumbline is working on this change, and asks here when it needs a decision. This text is replaced when it is delivered.\n");
    }

    /** Shortens its lists and lines until it fits the host's limit. */
    static PullText ofDelivered(Project project, Saved saved, Forge forge) {
        Facts.Review review = saved.state().facts().review();
        String title = Markup.inert(Changes.headline(
                review == null
                        ? saved.state().change().title()
                        : review.narrative().title()));
        boolean hasTestPlan = project.git()
                .ask("cat-file", "-e", saved.commit() + ":" + saved.layout().testPlan())
                .isPresent();
        String body = "";
        for (int shrink = 1;
                body.isEmpty() || (body.length() > forge.longestBody() && shrink <= MOST_ROWS);
                shrink *= 2) {
            body = new Body(
                            saved,
                            forge,
                            hasTestPlan,
                            Math.max(1, MOST_ROWS / shrink),
                            Math.max(200, LONGEST_LINE / shrink))
                    .text();
        }
        return new PullText(title, body);
    }

    private record Body(Saved saved, Forge forge, boolean hasTestPlan, int rows, int width) {

        String text() {
            ChangeState state = saved.state();
            Facts.Review review = state.facts().review();
            Stream<String> parts = review == null ? ofPlan(state.execution()) : ofChange(state, review);
            return Stream.concat(parts, Stream.of(footer(state)))
                    .filter(part -> !part.isEmpty())
                    .collect(joining("\n\n", "", "\n"));
        }

        private Stream<String> ofChange(ChangeState state, Facts.Review review) {
            Facts facts = state.facts();
            Facts.Narrative narrative = review.narrative();
            Facts.Verified verified = requireNonNull(facts.verified());
            return Stream.of(
                    line(narrative.delta()),
                    labelled("Why", narrative.why()),
                    labelled("Preserved", narrative.preserved()),
                    labelled("Rollout", narrative.rollout()),
                    labelled("Rollback", narrative.rollback()),
                    list("Spec changes", state.delivery().publication().specChanges().stream()),
                    "## Proof\n\nPlumbline ran the tests in a clean checkout of "
                            + state.change().base().substring(0, 10) + " with this change: " + verified.testsPassed()
                            + " passed.",
                    facts.proof().isEmpty()
                            ? "No scenario is new or changed."
                            : "| Scenario | Proof | Seen |\n|---|---|---|\n"
                                    + capped(facts.proof().stream().map(proof -> row(facts, proof))),
                    list(
                            "Accepted gaps and exceptions",
                            review.rulings().stream().map(ruling -> ruling.item() + " Reviewer: " + ruling.reason())),
                    hasTestPlan
                            ? "Still to try by hand: "
                                    + link(
                                            "the manual test plan",
                                            saved.layout().testPlan()) + "."
                            : "",
                    list("Flaky tests that were excused", verified.flaky().stream()),
                    list("Decisions", Stream.concat(state.decisions().stream(), facts.conflicts().stream())),
                    list("Edited by a person after the review", review.editedAfter().stream()),
                    setAside(state.execution()),
                    verified.pages().isEmpty()
                            ? ""
                            : "## In the browser\n"
                                    + capped(verified.pages().stream().map(this::screenshot)));
        }

        private Stream<String> ofPlan(Execution execution) {
            return Stream.of(
                    "Executes " + line(saved.planName())
                            + ". Plumbline ran the tests after each task, and each was reviewed.",
                    list(
                            "Tasks",
                            execution.tasks().stream()
                                    .filter(task -> !task.isFinal())
                                    .map(task ->
                                            task.name() + ": " + task.planned().title())),
                    list("Rulings", execution.notes().rulings().stream().map(Notes.Ruling::describe)),
                    setAside(execution));
        }

        private String setAside(Execution execution) {
            return list(
                    "Findings that were not fixed",
                    execution.findings().stream()
                            .filter(finding -> finding.state() != Finding.State.FIXED)
                            .map(finding -> finding.marker() + " " + finding.text() + " ("
                                    + (Names.of(finding.state()) + " " + finding.detail()).strip() + ")"));
        }

        private String footer(ChangeState state) {
            History history = state.history();
            long unknown = history.runs().stream()
                    .filter(run -> run.costUsd() == null && run.failure() == null)
                    .count();
            String caught = history.caught().stream()
                    .map(Diagnostic::code)
                    .distinct()
                    .limit(rows)
                    .map(code -> "`" + code + "`")
                    .collect(joining(", "));
            return "---\n\n" + Names.count(history.attempts(), "agent run") + ", "
                    + Names.of(Duration.ofMillis(
                            history.runs().stream().mapToLong(AgentRun::millis).sum())) + ", "
                    + history.costUsd()
                            .map(usd -> Names.dollars(usd) + (unknown == 0 ? "" : " and more"))
                            .orElse("cost not known")
                    + "."
                    + (caught.isEmpty() ? "" : " Caught and put right on the way: " + caught + ".")
                    + " " + link("The record", saved.layout().record())
                    + (state.execution().tasks().isEmpty()
                            ? ""
                            : " and " + link("the ledger", saved.layout().ledger())) + ".";
        }

        private String row(Facts facts, Facts.ScenarioProof proof) {
            return "| " + line(proof.scenario()) + " | " + line(String.join("; ", proof.by())) + " | "
                    + ProofReport.verdict(proof, facts) + " |";
        }

        private String screenshot(Facts.PageSeen page) {
            return "\n### " + line(page.route()) + "\n\n![Screenshot]("
                    + forge.imageUrl(saved.commit(), saved.layout().evidence() + "/" + page.screenshot()) + ")";
        }

        private String link(String words, String path) {
            return "[" + words + "](" + forge.fileUrl(saved.commit(), path) + ")";
        }

        private String labelled(String label, @Nullable String text) {
            return text == null || text.isBlank() ? "" : "**" + label + ":** " + line(text);
        }

        private String list(String heading, Stream<String> items) {
            String listed = capped(items.map(item -> "- " + line(item)));
            return listed.isEmpty() ? "" : "## " + heading + "\n\n" + listed;
        }

        private String capped(Stream<String> lines) {
            List<String> all = lines.toList();
            return all.stream().limit(rows).collect(joining("\n"))
                    + (all.size() > rows ? "\n\nThe record has " + (all.size() - rows) + " more." : "");
        }

        private String line(String text) {
            return Markup.posted(Names.shortened(text, width));
        }
    }
}
