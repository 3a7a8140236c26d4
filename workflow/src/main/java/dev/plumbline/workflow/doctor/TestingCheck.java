package dev.plumbline.workflow.doctor;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.process.Program;
import dev.plumbline.workflow.knowledge.Findings;
import dev.plumbline.workflow.knowledge.Scripts;
import dev.plumbline.workflow.store.Changes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Whether the testing settings could work. Nothing is run. */
final class TestingCheck {
    /** The first word after any variables, if it is plainly a program's name. */
    private static final Pattern PROGRAM = Pattern.compile("\\s*+(?:\\w++=(?:\"[^\"]*+\"|'[^']*+'|\\S*+)\\s++)*+"
            + "(?!(?:cd|export|set|unset|source|exec|eval|if|for|while|case|trap|ulimit|umask|command|\\.)\\s)"
            + "([\\w./-]++)(?=\\s|$)");

    private TestingCheck() {}

    static Findings of(Subject subject) {
        if (!subject.isProject()) {
            throw new Check.Skipped("there is no config");
        }
        Config.Testing testing = subject.validConfig().testing();
        String command = requireNonNullElse(testing.command(), "").strip();
        List<Diagnostic> faults = new ArrayList<>();
        if (command.isEmpty() || testing.reports().isEmpty()) {
            faults.add(Diagnostic.error(
                    "TESTING_NOT_CONFIGURED",
                    (command.isEmpty() ? "testing.command" : "testing.reports")
                            + " is not set, so no change can be proven.",
                    "Set testing.command to what runs all tests, and testing.reports to the report that it writes."));
        }
        Stream.ofNullable(testing.setup())
                .forEach(setup ->
                        missingProgram(subject, "testing.setup", setup, false).ifPresent(faults::add));
        missingProgram(subject, "testing.command", command, testing.setup() != null)
                .ifPresent(faults::add);
        subject.git().stream()
                .flatMap(git -> new Scripts(git).missingIn(command).stream())
                .map(call -> Diagnostic.warning(
                        "TESTING_SCRIPT_MISSING",
                        "testing.command calls '" + call + "', which no package.json or makefile defines.",
                        "Correct the command."))
                .forEach(faults::add);
        return new Findings(
                command.isEmpty() ? "no command" : Changes.headline(command),
                faults.stream().map(fault -> fault.at(ConfigFile.PATH)).toList());
    }

    /** A set-up may make a program in the worktree, but puts none on PATH. */
    private static Optional<Diagnostic> missingProgram(Subject subject, String key, String line, boolean afterSetup) {
        Matcher program = PROGRAM.matcher(line);
        if (!program.lookingAt() || program.group().contains("PATH=")) {
            return Optional.empty();
        }
        String name = program.group(1);
        return (afterSetup && name.contains("/"))
                        || Program.find(subject.caller(), name).isPresent()
                ? Optional.empty()
                : Optional.of(Diagnostic.error(
                        "TESTING_PROGRAM_MISSING",
                        key + " starts '" + name + "', which is not a program here.",
                        "Install it, make it executable, or correct the command."));
    }
}
