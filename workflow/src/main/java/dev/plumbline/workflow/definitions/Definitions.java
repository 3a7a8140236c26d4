package dev.plumbline.workflow.definitions;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.workflow.state.Flow;
import dev.plumbline.workflow.state.Size;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The flows, role prompts and templates: Plumbline's own, and what a project puts in their place under {@code .plumb/}.
 *
 * @param overrides by names such as {@code roles/planner.md}
 */
public record Definitions(Map<String, String> overrides) {
    public static final Definitions BUILT_IN = new Definitions(Map.of());

    private static final String FOLDER = ".plumb/";
    private static final String INVALID = "FLOW_INVALID";
    private static final String EXTRA = ".extra.md";
    private static final List<String> PROMPTS = List.of(
            "common",
            "questions",
            "researcher",
            "proposer",
            "planner",
            "challenger",
            "tester",
            "tests-reviewer",
            "implementer",
            "verifier",
            "reviewer",
            "surveyor",
            "task-implementer",
            "task-reviewer",
            "adjudicator",
            "distiller");
    private static final List<String> TEMPLATES = List.of("proposal", "design", "tasks");

    /** As they are in a checkout now, committed or not. */
    public static Definitions in(Path checkout) {
        Path folder = checkout.resolve(FOLDER);
        Map<String, String> found = new TreeMap<>();
        for (String kind : List.of("flows", "roles", "templates")) {
            for (Path file : Folders.list(folder.resolve(kind))) {
                String name =
                        Folders.relative(folder, file).toLowerCase(Locale.ROOT).replaceFirst("\\.yml$", ".yaml");
                if (name.matches("\\w+/[^.].*\\.(md|yaml)")) {
                    found.put(name, TextFiles.read(file).replace("\r\n", "\n"));
                }
            }
        }
        return new Definitions(found);
    }

    /** Every name that {@link #text} knows. */
    public List<String> names() {
        return Stream.of(
                        Arrays.stream(Size.values()).map(Definitions::flowFile),
                        PROMPTS.stream().map(name -> "roles/" + name + ".md"),
                        TEMPLATES.stream().map(name -> "templates/" + name + ".md"),
                        overrides.keySet().stream().filter(name -> !name.endsWith(EXTRA)))
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    /** The project's text or else ours, followed by the project's addition to it. */
    public String text(String name) {
        String text = overrides.containsKey(name) ? overrides.get(name) : TextFiles.resource(Definitions.class, name);
        String extra = overrides.get(extraOf(name));
        return text.strip() + "\n" + (extra == null ? "" : "\n" + extra.strip() + "\n");
    }

    /** Where the text of {@code name} comes from. */
    public String origin(String name) {
        return (overrides.containsKey(name) ? FOLDER + name : "built in")
                + (overrides.containsKey(extraOf(name)) ? ", plus " + FOLDER + extraOf(name) : "");
    }

    public Map<Size, Flow> flows() {
        Map<Size, Flow> flows = new EnumMap<>(Size.class);
        for (Size size : Size.values()) {
            flows.put(size, flow(flowFile(size)));
        }
        return flows;
    }

    /** The project's files that nothing reads, which are most likely misnamed. */
    public List<Diagnostic> unused() {
        Set<String> used = new TreeSet<>(BUILT_IN.names());
        flows().values().forEach(flow -> flow.phases().forEach(phase -> used.add(phase.promptFile())));
        return overrides.keySet().stream()
                .filter(name -> !used.contains(name.replace(EXTRA, ".md")))
                .map(name -> Diagnostic.warning(
                                "OVERRIDE_UNUSED",
                                "Nothing reads this file.",
                                Names.didYouMean(name, used) + "See 'plumb prompt list'.")
                        .at(FOLDER + name))
                .toList();
    }

    private Flow flow(String name) {
        Flow flow = new Yaml(text(name), FOLDER + name, INVALID).as(Flow.class);
        Optional<String> fault = flow.fault()
                .or(() -> flow.phases().stream()
                        .filter(phase -> phase.step().isRole() && !names().contains(phase.promptFile()))
                        .map(phase -> "The phase '" + phase.name() + "' needs its prompt in " + FOLDER
                                + phase.promptFile() + ".")
                        .findFirst());
        if (fault.isPresent()) {
            throw new PlumbException(Diagnostic.error(
                            INVALID,
                            fault.get(),
                            "Correct the flow; 'plumb prompt show " + name + " --built-in' prints the original.")
                    .at(FOLDER + name));
        }
        return flow;
    }

    private static String flowFile(Size size) {
        return "flows/" + Names.of(size) + ".yaml";
    }

    private static String extraOf(String name) {
        return name.replaceFirst("\\.\\w+$", EXTRA);
    }
}
