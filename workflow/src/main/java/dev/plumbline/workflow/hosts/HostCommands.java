package dev.plumbline.workflow.hosts;

import dev.plumbline.agents.hosts.Installer;
import dev.plumbline.agents.hosts.Skill;
import dev.plumbline.agents.hosts.Skills;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.Table;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.knowledge.Library;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code plumb host} and {@code plumb skill}. */
public final class HostCommands {
    static final String TARGET_HELP = "claude, codex or dsh; by default those that are installed";

    @Verb(
            name = "host install",
            summary = "Give an agent host Plumbline's skills, role agents and MCP server",
            details = {
                "Run it again after an update, or after a change to flows or skills. Your own text in the host's files is kept.",
                "Options are for you alone, are not committed, and stay on until --without. 'permissions' lets Claude Code or Codex drive a change without asking at each step. 'overlay' gives dsh model routes and nested subagents."
            })
    record Install(
            @Option(TARGET_HELP) List<String> target,

            @Option("Turn an option on: permissions or overlay")
            List<String> with,

            @Option("Turn an option off") List<String> without,

            @Option("The dsh profile for the overlay; by default desktop, or else web") @Nullable
            String profile,

            @Option("Write nothing, and fail with what differs")
            boolean check,

            @Option("Also replace what you wrote or edited, keeping a copy")
            boolean force) {
        Reply run(Caller caller) {
            Git git = Git.ofRepository(caller);
            var order = new Installer.Order(target, with, without, profile, force);
            var roles = HostRoles.in(git.directory());
            return check ? new Installer(git).check(order, roles) : new Installer(git).install(order, roles);
        }
    }

    @Verb(name = "host uninstall", summary = "Take out all that 'host install' wrote")
    record Uninstall(
            @Option(TARGET_HELP) List<String> target,

            @Option("Also remove what you edited, keeping a copy")
            boolean force) {}

    @Verb(
            name = "skill list",
            effect = Verb.Effect.READS,
            summary = "List the skills, with their roles, hosts and origins",
            daemon = true)
    record ListSkills() {}

    @Verb(name = "skill show", effect = Verb.Effect.READS, summary = "Print a skill", daemon = true)
    record ShowSkill(
            @Arg("Its name") String name,

            @Option("Print Plumbline's own, not the project's")
            boolean builtIn) {
        Reply run(Caller caller) {
            List<Skill> skills = builtIn ? Skills.builtIn() : skillsOf(caller);
            return skills.stream()
                    .filter(skill -> skill.name().equalsIgnoreCase(name))
                    .map(skill -> new Shown(skill.name(), skill.origin(), skill.text()))
                    .findFirst()
                    .orElseThrow(() -> new PlumbException(
                            "SKILL_UNKNOWN",
                            "There is no skill '" + name + "'.",
                            Names.suggest(name, skills.stream().map(Skill::name).toList())));
        }
    }

    record Shown(String name, String origin, String text) implements Reply {}

    record Listed(List<Row> skills) implements Reply {
        record Row(
                String name,
                String description,
                List<String> roles,
                List<String> hosts,
                String origin,
                List<String> files) {}

        @Override
        public String text() {
            return Table.of(Stream.concat(
                    Stream.of(List.of("SKILL", "ROLES", "HOSTS", "FROM")),
                    skills.stream()
                            .map(skill -> List.of(
                                    skill.name(),
                                    skill.roles().isEmpty() ? "-" : String.join(", ", skill.roles()),
                                    skill.hosts().isEmpty() ? "all" : String.join(", ", skill.hosts()),
                                    skill.origin()))));
        }
    }

    private HostCommands() {}

    public static List<Command<?>> all() {
        return List.of(
                Command.of(Install.class, Install::run),
                Command.of(
                        Uninstall.class,
                        (given, caller) ->
                                new Installer(Git.ofRepository(caller)).uninstall(given.target(), given.force())),
                Command.of(ListSkills.class, (_, caller) -> list(caller)),
                Command.of(ShowSkill.class, ShowSkill::run));
    }

    private static Reply list(Caller caller) {
        return new Listed(skillsOf(caller).stream()
                .map(skill -> new Listed.Row(
                        skill.name(),
                        skill.description(),
                        skill.roles(),
                        skill.hosts(),
                        skill.origin(),
                        List.copyOf(skill.files().keySet())))
                .toList());
    }

    private static List<Skill> skillsOf(Caller caller) {
        Path root = Library.rootOf(caller.directory());
        return Skills.in(root, HostRoles.in(root).keySet());
    }
}
