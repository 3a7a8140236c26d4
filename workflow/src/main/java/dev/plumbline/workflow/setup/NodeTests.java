package dev.plumbline.workflow.setup;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** jest, vitest and node:test. The project's own test script is run wherever options can be passed through it. */
final class NodeTests {
    private NodeTests() {}

    static Optional<TestSetup> detect(Project project) {
        var node = new NodePackage(project);
        String script = node.script("test");
        String expanded = node.expand(script);
        List<NodeRunner.Call> calls = NodeRunner.callsIn(expanded);
        if (calls.isEmpty()) {
            boolean noScript = script.isEmpty() || script.contains("no test specified");
            return noScript
                    ? bareRunner(project, node).map(command -> spelledOut(node, command, List.of()))
                    : Optional.empty();
        }
        if (calls.size() == 1 && expanded.equals(script) && takesOptions(script, calls.getFirst())) {
            return Optional.of(throughScript(node, calls.getFirst()));
        }
        String before = node.expand(node.script("pretest"));
        String note = "The test script cannot pass options on to its runner, so testing.command holds a copy of it."
                + " Update the copy when the script changes.";
        return Optional.of(spelledOut(node, before.isEmpty() ? expanded : before + " && " + expanded, List.of(note)));
    }

    private static Optional<String> bareRunner(Project project, NodePackage node) {
        return Stream.of("vitest", "jest")
                .filter(node::dependsOn)
                .findFirst()
                .or(() -> project.mentions("['\"]node:test['\"]", "*.js", "*.mjs", "*.cjs")
                        ? Optional.of("node --test")
                        : Optional.empty());
    }

    private static boolean takesOptions(String script, NodeRunner.Call call) {
        return call.runner() == NodeRunner.NODE_TEST ? !script.contains("NODE_OPTIONS") : call.end() == script.length();
    }

    private static TestSetup throughScript(NodePackage node, NodeRunner.Call call) {
        NodeRunner runner = call.runner();
        String report = runner.report("");
        String options = runner.options(call.text(), report);
        // "pnpm test" would take the options for its own.
        String test = node.manager() + (node.manager().equals("pnpm") ? " run test" : " test");
        String command = runner == NodeRunner.NODE_TEST
                ? "NODE_OPTIONS=\"$NODE_OPTIONS " + options + "\" " + test
                : test + (node.manager().equals("npm") ? " -- " : " ") + options;
        return new TestSetup(runner.title(), node.manager(), command, List.of(report), node.install(), List.of());
    }

    private static TestSetup spelledOut(NodePackage node, String script, List<String> notes) {
        List<NodeRunner.Call> calls = NodeRunner.callsIn(script);
        var command = new StringBuilder(script);
        List<String> reports = new ArrayList<>();
        for (int i = calls.size() - 1; i >= 0; i--) {
            NodeRunner.Call call = calls.get(i);
            reports.addFirst(call.runner().report(i == 0 ? "" : "-" + (i + 1)));
            command.insert(call.optionsAt(), " " + call.runner().options(call.text(), reports.getFirst()));
        }
        command.insert(0, "export PATH=\"$PWD/node_modules/.bin:$PATH\"; ");
        String runners =
                calls.stream().map(call -> call.runner().title()).distinct().collect(joining(" and "));
        return new TestSetup(runners, node.manager(), command.toString(), reports, node.install(), notes);
    }
}
