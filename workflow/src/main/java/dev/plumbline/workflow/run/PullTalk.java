package dev.plumbline.workflow.run;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Markup;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Gate;
import dev.plumbline.workflow.delivery.Publisher;
import dev.plumbline.workflow.delivery.Remote;
import dev.plumbline.workflow.forge.Forge;
import dev.plumbline.workflow.state.Effect;
import dev.plumbline.workflow.state.History;
import dev.plumbline.workflow.state.Question;
import dev.plumbline.workflow.state.Status;
import dev.plumbline.workflow.store.Branch;
import dev.plumbline.workflow.store.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A change's side of its pull request's conversation: it says what it waits for, and takes orders from people with write access. */
public final class PullTalk {
    private static final String MARK = "<!-- plumb:";
    private static final int MOST_LINES = 30;

    private final Change change;
    private final Remote remote;
    private final Writers writers;
    private final List<String> notes = new ArrayList<>();

    /** {@code notes} says what was done, and which orders were refused. */
    public record Polled(
            String id,
            Status status,
            boolean runnable,
            @Nullable String pullRequest,
            List<String> notes) {}

    public PullTalk(Change change, Remote remote) {
        this.change = change;
        this.remote = remote;
        writers = new Writers(remote.forge());
    }

    static boolean isOursOrCommand(String body) {
        return body.startsWith(MARK) || SlashCommand.parse(body).isPresent();
    }

    /** Pushes the work and, if the change waits for a person, asks them once. */
    Optional<Forge.PullRequest> announce() {
        var publisher = new Publisher(remote, change.saved());
        publisher.push();
        if (!isWaiting()) {
            return Optional.empty();
        }
        Forge.PullRequest pull = publisher.draft();
        if (remote.forge().comments(pull).stream().noneMatch(this::isQuestion)) {
            remote.forge().comment(pull, mark() + "\n" + question());
        }
        return Optional.of(pull);
    }

    public Polled poll() {
        Optional<Forge.PullRequest> pull = isWaiting()
                ? announce()
                : remote.forge().find(Branch.nameOf(change.id())).filter(found -> found.state() == Forge.State.OPEN);
        boolean delivered = change.state().position().status() == Status.DELIVERED;
        if (pull.isPresent() && (isWaiting() || delivered)) {
            List<Forge.Comment> all = remote.forge().comments(pull.get());
            // An order counts only if it answers the question as it stands now.
            boolean obeyed = all.stream()
                    .dropWhile(comment -> !delivered && !isQuestion(comment))
                    .filter(comment ->
                            !change.state().delivery().publication().handled().contains(comment.id()))
                    .anyMatch(comment -> SlashCommand.parse(comment.body())
                            .filter(order -> obey(order, comment, pull.get(), all))
                            .isPresent());
            if (obeyed) {
                var _ = announce();
            }
        }
        Status status = change.state().position().status();
        boolean stillDraft = status == Status.DELIVERED
                && !change.state().delivery().publication().keepDraft()
                && pull.filter(Forge.PullRequest::draft).isPresent();
        return new Polled(
                change.id(),
                status,
                status == Status.ACTIVE || change.saved().unpublished() || stillDraft,
                pull.map(Forge.PullRequest::url).orElse(null),
                notes);
    }

    private boolean obey(SlashCommand order, Forge.Comment comment, Forge.PullRequest pull, List<Forge.Comment> all) {
        boolean decides = order.verb() == SlashCommand.Verb.APPROVE || order.verb() == SlashCommand.Verb.REJECT;
        String refusal = MARK + "refused " + comment.id() + " -->";
        if ((decides && change.saved().hasEnded())
                || all.stream().anyMatch(other -> other.body().startsWith(refusal) && isOurs(other))) {
            return false;
        }
        if (!writers.include(comment.author())) {
            notes.add("Ignored a command from " + comment.author() + ", who has no write access.");
            return false;
        }
        try {
            if (comment.edited()) {
                throw new PlumbException(
                        "COMMENT_EDITED", "The comment was edited, perhaps by someone else.", "Write a new one.");
            }
            carryOut(order, new People(change, comment.author() + " (in the pull request)", List.of(comment.id())));
            notes.add(Names.of(order.verb()) + " by " + comment.author());
            return true;
        } catch (PlumbException e) {
            Diagnostic why = e.diagnostics().getFirst();
            if (why.code().matches("FORGE_.*|GIT_FAILED|" + Deadline.CANCELLED)) {
                throw e;
            }
            notes.add("Refused a command from " + comment.author() + ": " + why.code() + ". " + why.message());
            remote.forge()
                    .comment(
                            pull,
                            refusal + "\nThat command was not carried out. "
                                    + Markup.posted(why.message() + " " + requireNonNullElse(why.fix(), "")));
            return false;
        }
    }

    private void carryOut(SlashCommand order, People people) {
        switch (order.verb()) {
            case RESUME -> people.resume(order.text(), order.answers(), null);
            case REOPEN -> people.reopen(order.text());
            case APPROVE, REJECT -> {
                if (order.version() != null && !order.version().equalsIgnoreCase(version())) {
                    throw new PlumbException(
                            "GATE_VERSION_STALE",
                            "The work has changed since version " + order.version() + ".",
                            "Read the latest, and decide on that.");
                }
                if (order.verb() == SlashCommand.Verb.REJECT && order.text() == null) {
                    throw new PlumbException(
                            "COMMENT_MISSING", "A rejection needs a reason.", "Add what should change.");
                }
                Gate pending = change.next() instanceof Effect.AskGate(var gate) ? gate : Gate.PLAN;
                var _ = people.decide(
                        requireNonNullElse(order.gate(), pending),
                        order.verb() == SlashCommand.Verb.APPROVE,
                        order.text(),
                        order.answers());
            }
        }
    }

    private boolean isWaiting() {
        return change.state().position().status() != Status.ACTIVE
                && !change.saved().hasEnded();
    }

    private boolean isQuestion(Forge.Comment comment) {
        return comment.body().startsWith(mark()) && isOurs(comment);
    }

    /** A workflow's own account is no collaborator, but no person can take its name. */
    private boolean isOurs(Forge.Comment comment) {
        return List.of("github-actions[bot]", "gitea-actions").contains(comment.author())
                || comment.author().endsWith("[bot]")
                || writers.include(comment.author());
    }

    /** Changes with the work, and with each time that the change waits anew. */
    private String mark() {
        History history = change.state().history();
        return MARK + "waits " + version() + " "
                + (history.gates().size() + history.setbacks().size()) + " -->";
    }

    private String version() {
        return change.machine().version(change.state());
    }

    private String question() {
        if (!(change.next() instanceof Effect.AskGate(var gate))) {
            return "**This change cannot go on without you.**\n\n"
                    + bullets(change.state().position().feedback().stream()
                            .map(reason -> reason.code() + ": " + reason.message()))
                    + "\nWith write access, reply `/plumb resume` and your answer or advice.\n";
        }
        GateView view = GateView.of(change, gate);
        String target = Names.of(gate) + " " + version();
        return "**The " + Names.of(gate) + " gate waits for you.**\n\n"
                + bullets(Stream.of(
                                view.facts().stream(),
                                view.conflicts().stream(),
                                view.questions().stream().map(Question::describe))
                        .flatMap(Function.identity()))
                + "\nRead:\n\n"
                + view.files().stream()
                        .limit(MOST_LINES)
                        .map(file -> "- [" + Markup.posted(file) + "]("
                                + remote.forge().fileUrl(change.checkpoint(), file) + ")\n")
                        .collect(joining())
                + "\nWith write access, reply `/plumb approve " + target
                + (view.questions().isEmpty() ? "`" : "`, with answers like `Q1=B`,")
                + " or `/plumb reject " + target + "` and what should change.\n";
    }

    private static String bullets(Stream<String> items) {
        return items.limit(MOST_LINES)
                .map(item -> "- " + Markup.posted(Names.shortened(item, 600)) + "\n")
                .collect(joining());
    }
}
