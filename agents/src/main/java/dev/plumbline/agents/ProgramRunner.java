package dev.plumbline.agents;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.process.Capture;
import dev.plumbline.core.process.Program;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the runners that start a program share: finding it, routing a tier, and going on with a conversation. */
abstract class ProgramRunner implements Runner {
    static final Duration TIME_TO_DESCRIBE = Duration.ofSeconds(30);

    final Config.Runner config;

    /** The user's checkout. */
    final Caller project;

    private final Config.Runner.Kind kind;
    private final Config.Runner.Models models;
    private final List<String> command;
    private final String remedy;

    /** {@code remedy} is what to do if the program is missing; the config's path is added to it. */
    ProgramRunner(
            Config.Runner.Kind kind,
            Config.Runner config,
            Config.Runner.Models models,
            List<String> command,
            String remedy,
            Caller project) {
        this.kind = kind;
        this.config = config;
        this.models = models;
        this.command = command;
        this.remedy = remedy + " in " + ConfigFile.PATH + ".";
        this.project = project;
    }

    abstract AgentOutcome run(Attempt attempt, Deadline deadline);

    @Override
    public final AgentOutcome run(AgentTask task, Deadline deadline) {
        Route route = Route.of(models, task.tier());
        Conversation earlier = task.resume();
        if (earlier == null || !earlier.runner().equals(name()) || !route.continues(earlier)) {
            return run(new Attempt(name(), task, route, null), deadline);
        }
        AgentOutcome outcome = run(new Attempt(name(), task, route, earlier), deadline);
        if (!wasForgotten(outcome)) {
            return outcome;
        }
        var fresh = new Attempt(name(), task, route, null);
        fresh.note("the agent could not resume conversation " + earlier.id() + ", so this is a new one");
        return run(fresh, deadline);
    }

    /** Whether the agent failed before it had opened the conversation. Each words an unknown id differently. */
    boolean wasForgotten(AgentOutcome outcome) {
        AgentFailure failure = outcome.failure();
        return outcome.receipt().conversation() == null
                && failure != null
                && failure.kind() != AgentFailure.Kind.TIMEOUT;
    }

    @Override
    public final String name() {
        return Names.of(kind);
    }

    @Override
    public final void checkReady() {
        var _ = argv();
    }

    @Override
    public final Optional<String> modelFor(Config.Tier tier) {
        return Optional.ofNullable(Route.of(models, tier).model());
    }

    @Override
    public String describe() {
        String path = argv().getFirst();
        Program.Output version = Program.of(project, path, "--version")
                .run(project.deadline(TIME_TO_DESCRIBE).waitingBecause(path + " --version did not end", remedy));
        if (!version.succeeded()) {
            throw new PlumbException(
                    "AGENT_FAILED",
                    path + " --version failed: " + Capture.tail(version.stdout() + version.stderr()),
                    remedy);
        }
        return path + ", " + version.stdout().strip().lines().findFirst().orElse("no version");
    }

    /** The configured command with its program found, to add arguments to. */
    final List<String> argv() {
        if (command.isEmpty()) {
            throw new PlumbException("AGENT_MISSING", "The '" + name() + "' runner has no program.", remedy);
        }
        List<String> argv = new ArrayList<>(command);
        argv.set(
                0,
                Program.find(project, command.getFirst())
                        .orElseThrow(() -> new PlumbException(
                                "AGENT_MISSING", "The agent '" + command.getFirst() + "' was not found.", remedy))
                        .toString());
        return argv;
    }

    double idleMinutes() {
        return config.idleTimeoutMinutes();
    }

    final AgentProcess process(List<String> argv, AgentTask task, Map<String, String> variables) {
        Caller caller = task.caller().with(variables).with(PushGuard.variables(task));
        return new AgentProcess(new Program(argv, caller), Duration.ofMillis((long) (idleMinutes() * 60_000)));
    }

    /** The prompt for an agent that skips the project's instructions along with the project's settings. */
    static String pointingToInstructions(AgentTask task) {
        return Files.exists(task.caller().directory().resolve("AGENTS.md"))
                ? task.prompt() + "\n\nThe project's instructions for agents are in AGENTS.md; read them first.\n"
                : task.prompt();
    }
}
