package dev.plumbline.workflow.run;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.workflow.delivery.Publisher;
import dev.plumbline.workflow.delivery.Remote;
import dev.plumbline.workflow.store.Branch;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Project;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a driver does on leaving a change, so that the work is where people and other machines can reach it. */
record Handover(Change change) {

    /** Pushes the delivered commit and readies its pull request. */
    ChangeReport delivered() {
        ChangeReport report = ChangeReport.idle(change);
        try {
            return Remote.of(change.project())
                    .map(remote -> report.withPullRequest(new Publisher(remote, change.saved()).deliver()))
                    .orElse(report);
        } catch (PlumbException e) {
            throw new PlumbException(
                    ExitStatus.FAILED,
                    with(
                            e.diagnostics(),
                            List.of(Diagnostic.error(
                                    "DELIVERY_INCOMPLETE",
                                    "The commit is on the local branch, but its pull request may not be ready.",
                                    "Run 'plumb deliver --change " + change.id() + "'; nothing is done twice."))),
                    report);
        }
    }

    /** Unfinished work leaves the machine only where someone needs it: for a gate in a pull request, or in CI, whose disk is thrown away. */
    PlumbException stopped(PlumbException stop) {
        Project project = change.project();
        boolean comments = ConfigFile.load(project.root()).gates().usesComments();
        Optional<Remote> remote = Remote.of(project)
                .filter(_ -> comments || project.caller().variable("CI").isPresent());
        if (remote.isEmpty()
                || change.saved().hasEnded()
                || project.caller().cancellation().isCancelled()) {
            return stop;
        }
        ChangeReport report = ChangeReport.idle(change);
        try {
            if (!comments) {
                new Publisher(remote.get(), change.saved()).push();
                return stop;
            }
            return new PullTalk(change, remote.get())
                    .announce()
                    .map(pull ->
                            new PlumbException(stop.status(), stop.diagnostics(), report.withPullRequest(pull.url())))
                    .orElse(stop);
        } catch (PlumbException e) {
            return new PlumbException(ExitStatus.FAILED, with(stop.diagnostics(), e.diagnostics()), report);
        }
    }

    /** Where gates are in pull requests, CI goes by the pushed state: it must not go on waiting, or run what was given up. */
    void decided() {
        Project project = change.project();
        Remote.of(project)
                .filter(remote -> ConfigFile.load(project.root()).gates().usesComments()
                        && remote.fetch(Branch.nameOf(change.id())).isPresent())
                .ifPresent(remote -> new Publisher(remote, change.saved()).push());
    }

    private static List<Diagnostic> with(List<Diagnostic> first, List<Diagnostic> more) {
        return Stream.concat(first.stream(), more.stream()).toList();
    }
}
