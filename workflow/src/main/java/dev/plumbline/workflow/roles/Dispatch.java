package dev.plumbline.workflow.roles;

import dev.plumbline.agents.AgentFailure;
import dev.plumbline.agents.AgentOutcome;
import dev.plumbline.agents.AgentTask;
import dev.plumbline.agents.Conversation;
import dev.plumbline.agents.McpServer;
import dev.plumbline.agents.Receipt;
import dev.plumbline.agents.Runner;
import dev.plumbline.browser.RoleBrowser;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Digest;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.workflow.proof.AppSettings;
import dev.plumbline.workflow.state.AgentRun;
import dev.plumbline.workflow.state.Event;
import dev.plumbline.workflow.state.Outcome;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Logs;
import dev.plumbline.workflow.store.Worktree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of an assignment. Each stage leaves its result in the run's folder, so a kill repeats none that was finished. */
public final class Dispatch {
    private final Change change;
    private final Assignment assignment;
    private final List<AgentRun> earlier;
    private final Path folder;

    /** An agent's part, done. */
    public record Finished(String runner, String started, long millis, AgentOutcome outcome) {}

    /** The digests, by file name, of what the agent was given and gave back. */
    private record FullReceipt(AgentRun run, @Nullable Integer exitCode, Map<String, String> digests) {}

    public Dispatch(Change change, Assignment assignment) {
        this.change = change;
        this.assignment = assignment;
        earlier = change.state().history().runsOf(assignment.job());
        folder = change.logs().run(id());
    }

    public String id() {
        return AgentRun.idOf(assignment.job(), earlier.size() + 1);
    }

    public Assignment assignment() {
        return assignment;
    }

    public Path packetFile() {
        return folder.resolve("packet.json");
    }

    public Path promptFile() {
        return folder.resolve("prompt.md");
    }

    public Path answerFile() {
        return folder.resolve("answer.md");
    }

    /** When the run was first handed out; empty if it has not been. */
    public Optional<Instant> handedOut() {
        return Logs.read(folder.resolve("started.json"), String.class).map(Instant::parse);
    }

    /** Writes the packet and the prompt. The packet goes in as YAML, so that the user's and other agents' text stays quoted data. */
    public void handOut() {
        Assignment.Brief brief = assignment.brief(Folders.createOwnerOnly(folder));
        AtomicFiles.write(packetFile(), Json.pretty(brief.packet()));
        AtomicFiles.write(promptFile(), brief.instructions() + "\n# Packet\n\n" + Yaml.write(brief.packet()));
        if (handedOut().isEmpty()) {
            Logs.write(folder.resolve("started.json"), Instant.now().toString());
        }
    }

    /** Present where a killed run had got this far. */
    public Optional<Finished> finished() {
        return Logs.read(folder.resolve("finished.json"), Finished.class);
    }

    public Finished run(Runner runner, double maxUsd, Consumer<String> activity) {
        handOut();
        String started = Changes.now();
        Worktree worktree = assignment.worktree();
        Deadline deadline = worktree.caller()
                .deadline(Deadline.minutes(change.config().runner().timeoutMinutes()));
        try (RoleBrowser browser = openBrowser()) {
            AgentOutcome outcome = runner.run(withBrowserTools(task(maxUsd, activity, browser)), deadline);
            Redactor redactor = change.redactor();
            var finished = new Finished(
                    runner.name(),
                    started,
                    deadline.elapsed().toMillis(),
                    new AgentOutcome(
                            redactor.mask(outcome.answer()), "", outcome.receipt(), masked(outcome.failure())));
            // Before any other write, since until now the answer is only in memory.
            Logs.write(folder.resolve("finished.json"), finished);
            AtomicFiles.write(folder.resolve("output.log"), redactor.mask(outcome.log()));
            return finished;
        } finally {
            // Before its edits are judged, so that nothing it left running can add to them.
            worktree.endPrograms();
        }
    }

    /** Judges the run, and adds its receipt to the outcome. */
    public Outcome settle(Finished finished) {
        AgentOutcome outcome = finished.outcome();
        AgentFailure failure = outcome.failure();
        String answer = change.redactor().mask(outcome.answer());
        AtomicFiles.write(answerFile(), answer);
        Outcome verdict = assignment.judge(new Assignment.Answer(
                id(), answer, failure == null ? null : failure.diagnostic().at(folder.toString())));
        Receipt receipt = outcome.receipt();
        var run = new AgentRun(
                change.state().position().phase(),
                assignment.job(),
                earlier.size() + 1,
                assignment.role(),
                finished.runner(),
                finished.started(),
                finished.millis(),
                receipt.usage().costUsd(),
                receipt.usage().inputTokens(),
                receipt.usage().outputTokens(),
                receipt.model(),
                receipt.effort(),
                receipt.tiered() ? assignment.tier() : null,
                receipt.conversation(),
                failure == null ? null : failure.kind(),
                verdict.verdict(),
                digestOf(answer));
        Map<String, String> digests = Stream.of(packetFile(), promptFile(), answerFile(), folder.resolve("output.log"))
                .filter(Files::exists)
                .collect(Collectors.toMap(file -> String.valueOf(file.getFileName()), Digest::ofFile));
        Logs.write(folder.resolve("receipt.json"), new FullReceipt(run, receipt.exitCode(), digests));
        return verdict.after(new Event.AgentRan(run));
    }

    public static String digestOf(String answer) {
        return Digest.of(answer.strip()).substring(0, 16);
    }

    private RoleBrowser openBrowser() {
        // The packet has the port that this run was given.
        RoleBrowser.App app = Json.parse(TextFiles.read(packetFile()))
                .path("appUrl")
                .stringValueOpt()
                .map(url -> new RoleBrowser.App(
                        url,
                        AppSettings.of(change).map(AppSettings::loginProfile).orElse(null)))
                .orElse(null);
        return RoleBrowser.open(
                change.project().caller(),
                change.config().browser(),
                assignment.worktree().folder(),
                folder,
                app);
    }

    /** Their definitions cost tokens on every turn, so only a role that can start the app gets them. */
    private AgentTask withBrowserTools(AgentTask task) {
        return task.caller()
                .variable("PLUMB_LAUNCHER")
                .filter(_ -> change.config().app().start() != null && task.access() != AgentTask.Access.READ)
                .map(launcher -> task.with(new McpServer("plumb", launcher, List.of("mcp"))))
                .orElse(task);
    }

    private AgentTask task(double maxUsd, Consumer<String> activity, RoleBrowser browser) {
        Worktree worktree = assignment.worktree();
        Caller caller = worktree.caller()
                .without(change.config().repo().tokenVariables())
                .with(Map.of(
                        Caller.ROLE_VARIABLE,
                        assignment.role(),
                        "PLUMB_PHASE",
                        change.state().position().phase(),
                        "PLUMB_CHANGE",
                        change.id(),
                        "PLUMB_CHANGE_DIR",
                        worktree.folder().resolve(change.layout().folder()).toString(),
                        "PLUMB_PACKET",
                        packetFile().toString()))
                .with(browser.variables());
        Path interrupted = folder.resolve("conversation.json");
        Optional<Conversation> resume = Logs.read(interrupted, Conversation.class)
                .or(() -> earlier.reversed().stream()
                        .flatMap(run -> Stream.ofNullable(run.conversation()))
                        .findFirst());
        var listener = new AgentTask.Listener() {
            @Override
            public void activity(String note) {
                activity.accept(note);
            }

            @Override
            public void started(Conversation conversation) {
                Logs.write(interrupted, conversation);
            }
        };
        return new AgentTask(
                caller,
                TextFiles.read(promptFile()),
                folder,
                assignment.access(),
                assignment.tier(),
                resume.orElse(null),
                maxUsd,
                listener);
    }

    private @Nullable AgentFailure masked(@Nullable AgentFailure failure) {
        return failure == null
                ? null
                : new AgentFailure(failure.kind(), change.redactor().mask(failure.diagnostic()), failure.retryAt());
    }
}
