package dev.plumbline.specs.coverage;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.Reply;
import dev.plumbline.specs.ProjectCoverage;
import dev.plumbline.specs.model.Titles;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The reply of {@code plumb coverage}. */
record CoverageTable(
        @Nullable String change,
        List<String> reports,
        Map<String, Long> counts,
        List<Row> scenarios,
        List<Diagnostic> warnings)
        implements Reply {
    private static final int STATE_WIDTH = 10;
    private static final String NOTE_INDENT = " ".repeat(STATE_WIDTH + 4);

    static CoverageTable of(@Nullable String change, List<Row> rows, ReportFiles reports) {
        Map<String, Long> counts = new LinkedHashMap<>();
        for (ProjectCoverage.Standing state : ProjectCoverage.Standing.values()) {
            counts.put(
                    Names.of(state),
                    rows.stream().filter(row -> row.state() == state).count());
        }
        return new CoverageTable(change, reports.names(), counts, rows, reports.warnings());
    }

    @Override
    public String text() {
        List<String> lines = new ArrayList<>();
        String lastHeading = "";
        for (Row row : scenarios) {
            String heading = row.capability() + " › " + Titles.squeeze(row.requirement());
            if (!heading.equals(lastHeading)) {
                lines.add(heading);
                lastHeading = heading;
            }
            String state = Names.of(row.state());
            String source = row.accepted() || row.source() == null ? "" : " (" + row.source() + ")";
            lines.add(
                    "  " + state + " ".repeat(STATE_WIDTH - state.length()) + Titles.squeeze(row.scenario()) + source);
            row.notes().forEach(note -> lines.add(NOTE_INDENT + note));
        }
        warnings.forEach(warning -> lines.add(warning.text()));
        lines.add(Names.count(scenarios.size(), "scenario") + ", " + Names.count(reports.size(), "report") + ": "
                + counts.entrySet().stream()
                        .map(count -> count.getValue() + " " + count.getKey())
                        .collect(joining(", ")));
        return Console.printable(String.join("\n", lines));
    }
}
