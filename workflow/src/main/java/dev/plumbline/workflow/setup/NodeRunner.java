package dev.plumbline.workflow.setup;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A JavaScript test runner: how a script calls it, and the options that make it write a report. */
enum NodeRunner {
    JEST("jest", "json", "jest(?:\\.js)?|(?:react-scripts|craco) test"),
    VITEST("vitest", "xml", "vitest"),
    NODE_TEST("node:test", "xml", "(?:node|tsx)(?: [^\\s&|;]++)*? --test");

    /** The rest of one shell command: up to an operator or a redirection that is not in quotes. */
    private static final String ARGUMENTS = "(?:'[^']*+'|\"[^\"]*+\"|(?!\\s*+(?:[&|;)]|\\d?>|$)).)*+";

    /** One call in a script. Its name ends at {@code nameEnd}, and its arguments at {@code end}. */
    record Call(NodeRunner runner, int nameEnd, int end, String text) {
        /** Node takes everything after the first file for a file; the others take options anywhere. */
        int optionsAt() {
            return runner == NODE_TEST ? nameEnd : end;
        }
    }

    private final String title;
    private final String reportType;
    private final String command;

    NodeRunner(String title, String reportType, String command) {
        this.title = title;
        this.reportType = reportType;
        this.command = command;
    }

    /** In the order of the script. */
    static List<Call> callsIn(String script) {
        return Stream.of(values())
                .flatMap(runner -> runner.calls(script))
                .sorted(Comparator.comparingInt(Call::end))
                .toList();
    }

    String title() {
        return title;
    }

    String report(String suffix) {
        return "plumb-report" + suffix + "." + reportType;
    }

    /** What to add to {@code call}. The runner's usual output stays, since it explains failures best. */
    String options(String call, String report) {
        return switch (this) {
            case JEST ->
                "--json --outputFile=" + report
                        + (call.contains("--watchAll") || !call.contains("jest") ? " --watchAll=false" : "")
                        + (call.matches(".*--watch(?: .*)?") ? " --watch=false" : "");
            case VITEST -> "--run --reporter=default --reporter=junit --outputFile.junit=" + report;
            case NODE_TEST -> {
                // Node pairs reporters with destinations by position, and wants as many of each.
                String console = call.contains("--test-reporter") ? "" : " --test-reporter=spec";
                yield "--test-reporter=junit --test-reporter-destination=" + report + console
                        + (call.contains("--test-reporter-destination") ? "" : " --test-reporter-destination=stdout");
            }
        };
    }

    private Stream<Call> calls(String script) {
        String name = "(?<=^|[\\s&|;(]|bin/)(?<!(?:run|-p|--config|--project) )(" + command + ")(?=$|[\\s&|;)])";
        return Pattern.compile(name + ARGUMENTS)
                .matcher(script)
                .results()
                .map(match -> new Call(this, match.end(1), match.end(), match.group()));
    }
}
