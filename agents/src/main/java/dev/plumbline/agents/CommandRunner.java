package dev.plumbline.agents;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.process.Capture;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Any program: the prompt on stdin, the answer on stdout. */
record CommandRunner(List<String> argv, Caller project) implements Runner {
    @Override
    public String name() {
        return "command";
    }

    @Override
    public void checkReady() {
        var _ = executable();
    }

    @Override
    public AgentOutcome run(AgentTask task, Deadline deadline) {
        List<String> resolved =
                Stream.concat(Stream.of(executable()), argv.stream().skip(1)).toList();
        var stdout = new Capture();
        var stderr = new Capture();
        Optional<Diagnostic> failure = AgentProcess.run(resolved, task, stdout, stderr, deadline);
        return AgentProcess.outcome(stdout.text(), stderr.text(), null, failure.orElse(null));
    }

    private String executable() {
        String fix = "Set runner.command.argv in " + ConfigFile.PATH
                + " to an installed program and its arguments, as a list.";
        if (argv.isEmpty()) {
            throw new PlumbException("AGENT_MISSING", "The 'command' runner has no program.", fix);
        }
        return AgentProcess.find(project, argv.getFirst(), fix);
    }
}
