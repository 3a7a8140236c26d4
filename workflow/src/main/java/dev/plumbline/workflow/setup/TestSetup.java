package dev.plumbline.workflow.setup;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to run a project's tests so that they leave a report.
 *
 * @param program what must be installed for it
 * @param setup what installs the dependencies, unless the command does so itself
 */
public record TestSetup(
        String runner,
        @JsonIgnore String program,
        String command,
        List<String> reports,
        @Nullable String setup,
        @JsonIgnore List<String> notes) {}
