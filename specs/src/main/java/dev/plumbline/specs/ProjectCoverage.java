package dev.plumbline.specs;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.specs.coverage.ShowCoverage;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the test reports say of every scenario: those of the truth, and those that active changes bring.
 *
 * @param root where the paths of walkthroughs start
 */
public record ProjectCoverage(Path root, List<Entry> scenarios, List<Diagnostic> warnings) {
    /** docs/coverage.md explains each. */
    public enum Standing {
        GREEN,
        RED,
        MISSING,
        MANUAL,
        UNLISTED
    }

    /**
     * One scenario.
     *
     * @param source the file and line of its entry in a coverage map
     * @param notes why it is not green
     * @param walkthrough its proof, if that is one
     */
    public record Entry(
            String name,
            Standing state,
            @Nullable String source,
            List<String> notes,
            @Nullable String walkthrough) {}

    /** {@code reports} are globs that replace the configured ones, unless there are none. */
    public static ProjectCoverage read(Caller caller, List<String> reports) {
        return ShowCoverage.ofProject(caller, reports);
    }
}
