package dev.plumbline.workflow.state;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Redactor;
import dev.plumbline.workflow.state.plan.PlanEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What performing a phase found.
 *
 * @param summary a few words for the progress line
 */
public record Outcome(String summary, List<Event> events) {
    public static final String PASSED = "passed";

    public static Outcome passed(String summary) {
        return new Outcome(summary, List.of(new Event.Passed()));
    }

    public static Outcome executed(String summary, PlanEvent step) {
        return new Outcome(summary, List.of(Event.Executed.of(step)));
    }

    public static Outcome failed(Step owner, List<Diagnostic> problems) {
        return new Outcome("", List.of(new Event.Failed(owner, problems)));
    }

    public static Outcome interrupted(List<Diagnostic> problems) {
        return new Outcome("", List.of(new Event.Interrupted(problems)));
    }

    public static Outcome stuck(boolean question, List<Diagnostic> reasons) {
        return new Outcome("", List.of(new Event.Stuck(question, reasons)));
    }

    /** In one word, for the record. */
    public String verdict() {
        return problems().isEmpty() ? PASSED : problems().getFirst().code();
    }

    public Outcome learning(Facts facts) {
        return after(new Event.Learned(facts));
    }

    public Optional<Facts> learned() {
        return events.stream()
                .flatMap(event -> event instanceof Event.Learned(var facts) ? Stream.of(facts) : Stream.empty())
                .findFirst();
    }

    public Outcome after(Event earlier) {
        return new Outcome(
                summary, Stream.concat(Stream.of(earlier), events.stream()).toList());
    }

    /** Empty if the phase passed. */
    public List<Diagnostic> problems() {
        return switch (events.getLast()) {
            case Event.Failed(var _, var problems) -> problems;
            case Event.Interrupted(var problems) -> problems;
            case Event.Stuck(var _, var reasons) -> reasons;
            case Event.Executed(var _, var problems) -> problems;
            default -> List.of();
        };
    }

    /** Problems quote test output and agents, and are stored on the branch. */
    public Outcome masked(Redactor redactor) {
        List<Diagnostic> masked = problems().stream().map(redactor::mask).toList();
        List<Event> safe = events.stream()
                .map(event -> switch (event) {
                    case Event.Failed(var owner, var _) -> new Event.Failed(owner, masked);
                    case Event.Interrupted _ -> new Event.Interrupted(masked);
                    case Event.Stuck(var question, var _) -> new Event.Stuck(question, masked);
                    default -> event;
                })
                .toList();
        return new Outcome(summary, safe);
    }
}
