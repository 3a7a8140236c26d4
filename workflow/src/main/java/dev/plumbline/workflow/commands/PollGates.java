package dev.plumbline.workflow.commands;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.workflow.delivery.Remote;
import dev.plumbline.workflow.run.People;
import dev.plumbline.workflow.run.PullTalk;
import dev.plumbline.workflow.run.Sync;
import dev.plumbline.workflow.state.Status;
import dev.plumbline.workflow.store.Branch;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Project;
import dev.plumbline.workflow.store.Saved;
import dev.plumbline.workflow.store.Shelf;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "gates poll",
        summary = "Ask in pull requests, and carry out the /plumb commands there",
        details =
                "Takes approve, reject, resume and reopen, only from people with write access. Go on afterwards with 'plumb run'.")
public record PollGates(
        @Option("Only this change") @Nullable String change) {

    public record Result(List<PullTalk.Polled> changes) implements Reply {
        @Override
        public String text() {
            return changes.isEmpty()
                    ? "No change is under way or under review."
                    : Console.printable(changes.stream()
                            .map(polled -> polled.id() + ": " + Names.of(polled.status())
                                    + (polled.runnable() ? ", can run" : "")
                                    + (polled.pullRequest() == null ? "" : ", " + polled.pullRequest())
                                    + polled.notes().stream()
                                            .map(note -> "\n  " + note)
                                            .collect(joining()))
                            .collect(joining("\n")));
        }
    }

    public Reply run(Caller caller) {
        People.refuseRole(caller);
        Project project = Project.find(caller);
        Remote remote = Remote.of(project)
                .filter(_ -> ConfigFile.load(project.root()).gates().usesComments())
                .orElseThrow(() -> new PlumbException(
                        "CHANNEL_DISABLED",
                        "Gates are not decided in pull requests here.",
                        "Set repo.adapter, and add pr-comments to gates.channels."));
        List<PullTalk.Polled> polled = new ArrayList<>();
        List<Diagnostic> failures = new ArrayList<>();
        for (String id : change != null ? List.of(change) : candidates(remote)) {
            try (Change open = new Sync(project).open(id)) {
                polled.add(new PullTalk(open, remote).poll());
            } catch (PlumbException e) {
                if (change != null || e.has(Deadline.CANCELLED)) {
                    throw e;
                }
                // One that is running needs no polling, and one in trouble must not hide the others.
                e.diagnostics().stream()
                        .filter(_ -> !e.has("CHANGE_BUSY"))
                        .forEach(problem -> failures.add(problem.at(id)));
            }
        }
        if (!failures.isEmpty()) {
            throw new PlumbException(ExitStatus.FAILED, failures, new Result(polled));
        }
        return new Result(polled);
    }

    private static List<String> candidates(Remote remote) {
        remote.fetchAll(Branch.nameOf(""));
        return new Shelf(remote.project())
                .onBranches().stream()
                        .filter(saved -> saved.state().position().status() != Status.ABANDONED)
                        .filter(saved -> !saved.hasEnded()
                                || !Files.exists(remote.project()
                                        .root()
                                        .resolve(saved.layout().record())))
                        .map(Saved::id)
                        .toList();
    }
}
