package dev.plumbline.agents;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Records;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Any program: the prompt on stdin, the answer on stdout. */
final class CommandRunner extends ProgramRunner {

    /** What the program may write to {@code PLUMB_RECEIPT}. The usage is of this run alone. */
    record Told(
            @Nullable String model,
            @Nullable String effort,
            @Nullable Double costUsd,
            @Nullable Long inputTokens,
            @Nullable Long outputTokens,
            @Nullable String conversation,
            AgentFailure.@Nullable Kind failure,
            @Nullable Long retryAt) {}

    CommandRunner(Config.Runner config, Caller project) {
        super(
                Config.Runner.Kind.COMMAND,
                config,
                config.command(),
                config.command().argv(),
                "Set runner.command.argv to an installed program and its arguments, as a list,",
                project);
    }

    /** The program is not asked for its version: it could take any argument for a task. */
    @Override
    public String describe() {
        return String.join(" ", argv());
    }

    @Override
    double idleMinutes() {
        return config.command().idleTimeoutMinutes();
    }

    /** Its failure does not show whether it had begun to work, so falling back is left to the program. */
    @Override
    boolean wasForgotten(AgentOutcome outcome) {
        return false;
    }

    @Override
    AgentOutcome run(Attempt attempt, Deadline deadline) {
        Path receipt = attempt.task().packetFolder().resolve("command-receipt.json");
        Folders.delete(receipt);
        AgentProcess process = process(argv(), attempt.task(), variables(attempt, receipt));
        process.send(attempt.task().prompt());
        process.endInput();
        AgentProcess.Ending ending = process.run(_ -> {}, null, deadline);

        Told told = read(receipt, attempt);
        Optional.ofNullable(told.conversation()).ifPresent(attempt::begin);
        Route route = attempt.route();
        boolean tiered = route.isTiered(
                Objects.equals(told.model(), route.model()), Objects.equals(told.effort(), route.effort()));
        return attempt.outcome(
                ending.stdout(),
                ending.stderr(),
                new Attempt.Choice(told.model(), told.effort(), tiered),
                new Tally(new Usage(told.costUsd(), told.inputTokens(), told.outputTokens()), Usage.UNKNOWN),
                ending.exitCode(),
                failure(ending, told));
    }

    private static Map<String, String> variables(Attempt attempt, Path receipt) {
        AgentTask task = attempt.task();
        return Map.of(
                "PLUMB_TIER", Names.of(task.tier()),
                "PLUMB_ACCESS", Names.of(task.access()),
                "PLUMB_MODEL", Objects.toString(attempt.route().model(), ""),
                "PLUMB_EFFORT", Objects.toString(attempt.route().effort(), ""),
                "PLUMB_MAX_USD",
                        task.maxUsd() == null
                                ? ""
                                : BigDecimal.valueOf(task.maxUsd()).toPlainString(),
                "PLUMB_RESUME", attempt.earlierId().orElse(""),
                "PLUMB_RECEIPT", receipt.toString());
    }

    private static Told read(Path receipt, Attempt attempt) {
        try {
            if (Files.exists(receipt)) {
                return new Yaml(TextFiles.read(receipt), "PLUMB_RECEIPT", "BAD_RECEIPT").as(Told.class);
            }
        } catch (PlumbException e) {
            attempt.note(e.diagnostics().getFirst().text());
        }
        return Records.defaults(Told.class);
    }

    private static @Nullable AgentFailure failure(AgentProcess.Ending ending, Told told) {
        if (ending.stopped() != null) {
            return ending.stopped();
        }
        return ending.succeeded() && told.failure() == null
                ? null
                : Failures.of(
                        requireNonNullElse(told.failure(), AgentFailure.Kind.OTHER),
                        Failures.exit(ending),
                        told.retryAt());
    }
}
