package dev.plumbline.workflow.commands;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.agents.Runner;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.Table;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.specs.SpecStore;
import dev.plumbline.workflow.definitions.Definitions;
import dev.plumbline.workflow.roles.Prompts;
import dev.plumbline.workflow.roles.Tiers;
import dev.plumbline.workflow.run.Job;
import dev.plumbline.workflow.state.Facts;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows what agents are told, with the project's overrides in place. */
public final class DefinitionCommands {

    @Verb(
            name = "prompt list",
            effect = Verb.Effect.READS,
            summary = "List the flows, role prompts and templates, and where each comes from")
    record ListAll() {}

    @Verb(
            name = "prompt show",
            summary = "Print a flow, role prompt or template",
            details = "Save it under .plumb/ by its name to override it.")
    record Show(
            @Arg("Such as roles/planner.md, or just planner")
            String name,

            @Option("Plumbline's own, whatever the project overrides")
            boolean builtIn) {}

    @Verb(name = "instructions", effect = Verb.Effect.READS, summary = "Print how one of a plan's artifacts is written")
    record Instructions(@Arg("The artifact") Artifact artifact) {
        enum Artifact {
            PROPOSAL,
            DESIGN,
            TASKS,
            SPECS
        }
    }

    @Verb(name = "models", effect = Verb.Effect.READS, summary = "Show which model each role gets")
    record Models(
            @Option("The agent, instead of the config's") Config.Runner.@Nullable Kind runner) {}

    record Source(String name, String origin) {}

    record Sources(List<Source> definitions) implements Reply {
        @Override
        public String text() {
            return Table.of(definitions.stream().map(source -> List.of(source.name(), source.origin())));
        }
    }

    record Text(String name, String text) implements Reply {}

    record Route(String role, Config.Tier tier, @Nullable String model) {}

    record Routes(String runner, List<Route> roles) implements Reply {
        @Override
        public String text() {
            return Table.of(roles.stream()
                    .map(route -> List.of(
                            route.role(),
                            Names.of(route.tier()),
                            requireNonNullElse(route.model(), "the default of " + runner))));
        }
    }

    private DefinitionCommands() {}

    public static List<Command<?>> all() {
        return List.of(
                Command.of(ListAll.class, (_, caller) -> list(definitions(caller))),
                Command.of(Show.class, DefinitionCommands::show),
                Command.of(Instructions.class, DefinitionCommands::instructions),
                Command.of(Models.class, DefinitionCommands::models));
    }

    private static Reply list(Definitions definitions) {
        return new Sources(definitions.names().stream()
                .map(name -> new Source(name, definitions.origin(name)))
                .toList());
    }

    private static Reply show(Show arguments, Caller caller) {
        Definitions definitions = arguments.builtIn() ? Definitions.BUILT_IN : definitions(caller);
        String name = definitions.names().stream()
                .filter(known -> known.equals(arguments.name())
                        || known.replaceAll(".*/|\\.\\w+$", "").equals(arguments.name()))
                .findFirst()
                .orElseThrow(() -> PlumbException.usage(
                        "PROMPT_UNKNOWN",
                        "There is no '" + arguments.name() + "'.",
                        Names.suggest(arguments.name(), definitions.names())));
        return new Text(name, definitions.text(name));
    }

    private static Reply instructions(Instructions arguments, Caller caller) {
        Config config = ConfigFile.load(caller.directory());
        String artifact = Names.of(arguments.artifact());
        return new Text(
                artifact,
                Prompts.instructions(
                        artifact, definitions(caller), config, SpecStore.open(root(caller), config.spec())));
    }

    private static Reply models(Models arguments, Caller caller) {
        Config config = ConfigFile.load(caller.directory());
        Runner runner = Job.Runners.configured(arguments.runner()).pick(config.runner(), caller.in(root(caller)));
        return new Routes(
                runner.name(),
                List.copyOf(definitions(caller).flows().values()).reversed().stream()
                        .flatMap(flow -> flow.phases().stream())
                        .filter(phase -> phase.step().isRole())
                        .map(phase -> {
                            Config.Tier tier = Tiers.of(phase, Facts.Complexity.NORMAL, config);
                            return new Route(
                                    phase.roleName(),
                                    tier,
                                    runner.modelFor(tier).orElse(null));
                        })
                        .distinct()
                        .toList());
    }

    private static Definitions definitions(Caller caller) {
        return Definitions.in(root(caller));
    }

    private static Path root(Caller caller) {
        return ConfigFile.findProject(caller.directory()).orElse(caller.directory());
    }
}
