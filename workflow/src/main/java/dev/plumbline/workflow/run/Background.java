package dev.plumbline.workflow.run;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.process.Program;
import dev.plumbline.workflow.state.Effect;
import dev.plumbline.workflow.state.Halts;
import dev.plumbline.workflow.state.Status;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Logs;
import dev.plumbline.workflow.store.Presence;
import dev.plumbline.workflow.store.Project;
import dev.plumbline.workflow.store.Saved;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Runs a change in a process of its own, and follows or ends such a run. */
public record Background(Project project, String id) {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);
    private static final Duration TIME_TO_START = Duration.ofMinutes(2);

    /** Job control gives it a process group of its own, out of reach of the caller's Ctrl+C. */
    private static final String DETACH = "set -m; log=$1; shift; nohup \"$@\" >\"$log\" 2>&1 </dev/null & echo $!";

    public record Started(String id, long pid, String log) implements Reply {
        @Override
        public String text() {
            return "The change " + id + " runs as process " + pid + ", and logs to " + log
                    + ".\nFollow it with 'plumb watch --change " + id + "', or end it with 'plumb stop --change " + id
                    + "'.";
        }
    }

    /** Returns once the run holds the change, or has already ended. The change must not be open here. */
    public Started start(List<String> options) {
        Caller caller = project.caller();
        String launcher = caller.variable("PLUMB_LAUNCHER")
                .orElseThrow(() -> new PlumbException(
                        "LAUNCHER_MISSING",
                        "A background run is started through the plumb script.",
                        "Set PLUMB_LAUNCHER to its path."));
        Path log = Logs.of(project, id).file("run.log");
        List<String> argv =
                new ArrayList<>(List.of("bash", "-c", DETACH, "bash", log.toString(), launcher, "run", "--change", id));
        argv.addAll(options);
        Deadline deadline = caller.deadline(TIME_TO_START).waitingBecause("the run did not start", "See " + log + ".");
        long pid =
                Long.parseLong(new Program(argv, caller).run(deadline).stdout().strip());
        // A zombie has no command.
        while (!presence().isRunning()
                && ProcessHandle.of(pid)
                        .flatMap(process -> process.info().command())
                        .isPresent()) {
            deadline.pause(Duration.ofMillis(10));
        }
        return new Started(id, pid, log.toString());
    }

    /** Whether a run had to be stopped. */
    public boolean stop(Duration patience) {
        if (!presence().isRunning()) {
            return false;
        }
        presence().askToStop();
        Deadline deadline = project.caller()
                .deadline(patience)
                .waitingBecause(
                        "the run has not ended",
                        "If it waits at a terminal, answer there. It stops as soon as it can.");
        while (presence().isRunning()) {
            deadline.pause(Duration.ofMillis(10));
        }
        return true;
    }

    /** Prints each step until nothing runs, and then ends as the run did. */
    public ChangeReport watch(Duration patience) {
        Deadline deadline =
                project.caller().deadline(patience).waitingBecause("the change is still running", "Watch again.");
        Saved seen = new Changes(project).find(id);
        for (boolean running = presence().isRunning(); running; ) {
            deadline.pause(POLL_INTERVAL);
            running = presence().isRunning();
            Saved now = new Changes(project).find(id);
            if (!now.commit().equals(seen.commit())) {
                project.git()
                        .run(
                                "log",
                                "--reverse",
                                "--first-parent",
                                "--no-show-signature",
                                "--format=%s",
                                seen.commit() + ".." + now.commit())
                        .lines()
                        .forEach(project.caller().console()::progress);
            }
            seen = now;
        }
        return ending(new Changes(project).find(id));
    }

    private ChangeReport ending(Saved saved) {
        ChangeReport report = ChangeReport.of(project, saved);
        if (report.status() == Status.DELIVERED) {
            return report;
        }
        boolean atGate = report.status() == Status.WAITING_APPROVAL;
        List<Diagnostic> noted = presence().endingAt(saved.commit());
        Diagnostic idle = atGate
                ? Diagnostic.error(
                        "GATE_PENDING", "The change waits at a gate.", "See 'plumb next --change " + id + "'.")
                : Diagnostic.error(
                        "CHANGE_IDLE",
                        "The change can go on, but nothing runs it.",
                        "Run 'plumb run --change " + id + "'.");
        Effect.Stop stop = Halts.of(saved.state())
                .orElse(new Effect.Stop(
                        atGate ? ExitStatus.WAITING_FOR_PERSON : ExitStatus.FAILED,
                        noted.isEmpty() ? List.of(idle) : noted));
        throw new PlumbException(stop.status(), stop.reasons(), report);
    }

    private Presence presence() {
        return new Presence(Logs.of(project, id));
    }
}
