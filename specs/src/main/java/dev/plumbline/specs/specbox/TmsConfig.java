package dev.plumbline.specs.specbox;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.data.Default;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What Plumbline reads of {@code .tms.json}. Paths in it are relative to {@link SpecBoxProject#base()}. */
public record TmsConfig(
        @Default(".") String projectPath,
        Yml yml,
        Map<String, Level> validation,
        List<Report> jest,
        @JsonProperty("JUnit") List<Report> junit,
        List<Report> playwright,
        List<Report> testplane,
        List<StoryIndex> storybook) {

    public record Yml(List<String> files, @Nullable String metaPath) {}

    public enum Level {
        ERROR,
        WARNING,
        INFO,
        OFF
    }

    /** A test report. If {@code property} is set, that JUnit property holds the key of a test. */
    public record Report(
            String reportPath, List<String> keys, @Nullable String property) {}

    /** Storybook's {@code index.json}. */
    public record StoryIndex(String indexPath, List<String> keys) {}

    /** The finding at the severity that the project gives the rule, else at its own. Empty if the rule is off. */
    public Optional<Diagnostic> rate(String rule, Diagnostic finding) {
        Level level = validation.get(rule);
        if (level == Level.OFF) {
            return Optional.empty();
        }
        Diagnostic.Severity severity = level == null ? finding.severity() : Diagnostic.Severity.valueOf(level.name());
        return Optional.of(
                new Diagnostic(severity, finding.code(), finding.message(), finding.target(), finding.fix()));
    }
}
