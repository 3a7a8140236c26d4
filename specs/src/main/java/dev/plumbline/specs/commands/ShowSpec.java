package dev.plumbline.specs.commands;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.specs.model.Capability;
import dev.plumbline.specs.model.Requirement;
import dev.plumbline.specs.model.SpecFormat;
import dev.plumbline.specs.model.Titles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "spec show",
        effect = Verb.Effect.READS,
        summary = "Print a spec, one of its requirements, or a change's deltas",
        daemon = true)
public record ShowSpec(
        @Arg("A spec's id, or else an active change's") String item,

        @Option("Only the requirement of this name") @Nullable
        String requirement) {
    record ShownScenario(String name, int line, String text) {}

    record ShownRequirement(String name, int line, String statement, List<ShownScenario> scenarios) {
        static ShownRequirement of(Requirement source) {
            List<ShownScenario> scenarios = source.scenarios().stream()
                    .map(each -> new ShownScenario(each.name(), each.span().line(), each.text()))
                    .toList();
            return new ShownRequirement(source.name(), source.span().line(), source.statement(), scenarios);
        }
    }

    record ShownSpec(
            String id, String title, String file, String purpose, List<ShownRequirement> requirements, String text)
            implements Reply {}

    record ShownDelta(String capability, String file, String text) {}

    record ShownChange(String change, List<ShownDelta> deltas) implements Reply {
        @Override
        public String text() {
            return deltas.isEmpty()
                    ? "The change has no delta."
                    : deltas.stream()
                            .map(delta -> "==> " + delta.file() + "\n" + delta.text())
                            .collect(joining("\n"));
        }
    }

    public Reply run(Caller caller) {
        SpecRoot root = SpecRoot.find(caller);
        SpecFormat format = root.store().format();
        SpecRoot.Items named = root.named(item);
        if (!named.specs().isEmpty()) {
            return show(format.read(named.specs().getFirst()));
        }
        if (requirement != null) {
            throw PlumbException.usage(
                    "BAD_USAGE", "'" + item + "' is a change.", "Leave out --requirement, or name a spec.");
        }
        String id = named.changes().getFirst();
        return new ShownChange(
                id,
                format.deltas(root.store().changeFolder(id), new ArrayList<>()).stream()
                        .map(delta -> new ShownDelta(delta.capability(), delta.file(), delta.text()))
                        .toList());
    }

    private ShownSpec show(Capability spec) {
        List<Requirement> shown = requirement == null ? spec.requirements() : List.of(find(spec, requirement));
        return new ShownSpec(
                spec.id(),
                spec.title(),
                spec.file(),
                spec.purpose(),
                shown.stream().map(ShownRequirement::of).toList(),
                requirement == null ? spec.text() : shown.getFirst().span().text());
    }

    private static Requirement find(Capability spec, String name) {
        return spec.requirements().stream()
                .filter(each -> Titles.key(each.name()).equals(Titles.key(name)))
                .findFirst()
                .orElseThrow(() -> new PlumbException(Diagnostic.error(
                                "REQUIREMENT_MISSING",
                                "The spec has no requirement '" + name + "'.",
                                Names.didYouMean(
                                                name,
                                                spec.requirements().stream()
                                                        .map(Requirement::name)
                                                        .toList()) + "See 'plumb spec show " + spec.id() + "'.")
                        .at(spec.file())));
    }
}
