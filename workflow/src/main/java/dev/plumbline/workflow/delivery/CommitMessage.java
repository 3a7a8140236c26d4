package dev.plumbline.workflow.delivery;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Console;
import dev.plumbline.core.Markup;
import dev.plumbline.workflow.proof.ProofReport;
import dev.plumbline.workflow.state.ChangeState;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.store.Changes;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The delivered commit's message: the reviewer's narrative, then what Plumbline saw. */
final class CommitMessage {
    private CommitMessage() {}

    static String of(ChangeState state) {
        Facts facts = state.facts();
        Facts.Review review = requireNonNull(facts.review());
        List<String> rulings = review.rulings().stream()
                .map(ruling -> ruling.item() + " Reviewer: " + ruling.reason())
                .toList();
        return Stream.of(
                        Markup.inert(Changes.headline(review.narrative().title())),
                        oneLine(review.narrative().delta()),
                        oneLine(review.narrative().why()),
                        section(
                                "Preserved",
                                Optional.ofNullable(review.narrative().preserved()).stream()
                                        .toList()),
                        section(
                                "Rollout",
                                Optional.ofNullable(review.narrative().rollout()).stream()
                                        .toList()),
                        section(
                                "Rollback",
                                Optional.ofNullable(review.narrative().rollback()).stream()
                                        .toList()),
                        section("Specs", state.delivery().publication().specChanges()),
                        section("Decisions", state.decisions()),
                        section("Conflicts with the request", facts.conflicts()),
                        section("Proof", ProofReport.lines(facts)),
                        section("Accepted exceptions", rulings),
                        section("Edited after the review", review.editedAfter()))
                .filter(paragraph -> !paragraph.isEmpty())
                .collect(joining("\n\n", "", "\n"));
    }

    private static String section(String heading, List<String> items) {
        return items.isEmpty()
                ? ""
                : items.stream().map(item -> "\n- " + oneLine(item)).collect(joining("", heading + ":", ""));
    }

    /** So that an agent's text cannot forge a section or a trailer, or make a host act. */
    private static String oneLine(String text) {
        return Markup.inert(Console.printable(text).replaceAll("\\s+", " ").strip());
    }
}
