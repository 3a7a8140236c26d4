package dev.plumbline.agents.hosts;

import dev.plumbline.agents.AgentTask;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.FileLock;
import dev.plumbline.core.process.Git;
import dev.plumbline.core.process.Program;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets agent hosts up for one project. Every edit is worked out before the first is made. */
public final class Installer {
    private static final String MANIFEST = ".plumb/hosts.yaml";

    private final Git git;
    private final Caller caller;

    /**
     * What to install.
     *
     * @param targets if empty, the hosts that are installed
     * @param with options to add to those of earlier installs
     */
    public record Order(
            List<String> targets,
            List<String> with,
            List<String> without,
            @Nullable String profile,
            boolean force) {
        public static Order of(List<String> targets) {
            return new Order(targets, List.of(), List.of(), null, false);
        }
    }

    /** The project's manifest and the user's. */
    private record Plan(Reconciler shared, Reconciler own) {
        void want(Host host, Manifest.Choice choice, List<Piece> pieces) {
            own.choose(host, choice);
            shared.want(host, pieces);
            own.want(host, pieces);
        }

        List<String> installed() {
            return Stream.concat(shared.hosts(), own.hosts()).distinct().toList();
        }

        List<Host> hosts(List<String> targets) {
            return (targets.isEmpty() ? installed() : targets)
                    .stream()
                            .flatMap(ids -> Stream.of(ids.split(",")))
                            .map(Host::named)
                            .distinct()
                            .toList();
        }

        List<HostReport.Change> changes() {
            return Stream.concat(shared.changes(), own.changes()).toList();
        }

        List<Diagnostic> kept() {
            return Stream.concat(shared.kept(), own.kept()).toList();
        }
    }

    /** For the project whose top folder {@code git} runs in. */
    public Installer(Git git) {
        this.git = git;
        caller = git.caller();
    }

    public List<String> installed() {
        return plan(false).installed();
    }

    public HostReport install(Order order, Map<String, AgentTask.Access> roles) {
        try (var _ = lock()) {
            Plan plan = plan(order, roles);
            List<Host> hosts = plan.hosts(order.targets());
            List<HostReport.Change> changes = plan.changes();
            List<String> notes =
                    hosts.stream().flatMap(host -> host.notes().stream()).toList();
            var report = new HostReport(
                    ids(hosts), changes, options(hosts, plan, true), apply(plan), notes, warnings(hosts));
            return unless(plan.kept(), report);
        }
    }

    /** Writes nothing, and fails with whatever {@link #install} would change or could not. */
    public HostReport check(Order order, Map<String, AgentTask.Access> roles) {
        Plan plan = plan(order, roles);
        List<Host> hosts = plan.hosts(order.targets());
        List<Diagnostic> differences = Stream.concat(
                        plan.changes().stream().map(HostReport.Change::asDifference), plan.kept().stream())
                .toList();
        List<String> notes = differences.isEmpty() ? List.of("All files are up to date.") : List.of();
        return unless(
                differences,
                new HostReport(ids(hosts), List.of(), options(hosts, plan, false), List.of(), notes, warnings(hosts)));
    }

    /** Without targets, for every host. */
    public HostReport uninstall(List<String> targets, boolean force) {
        try (var _ = lock()) {
            Plan plan = plan(force);
            List<Host> hosts = plan.hosts(targets);
            hosts.forEach(host -> plan.want(host, Manifest.Choice.NONE, List.of()));
            List<HostReport.Change> changes = plan.changes();
            List<String> notes = changes.isEmpty() && !hosts.isEmpty() ? List.of("Nothing was removed.") : List.of();
            return unless(plan.kept(), new HostReport(ids(hosts), changes, List.of(), apply(plan), notes, List.of()));
        }
    }

    private Plan plan(boolean force) {
        Path project = git.directory();
        return new Plan(
                new Reconciler(project, project.resolve(MANIFEST), false, force),
                new Reconciler(project, caller.home("hosts").resolve("installed.yaml"), true, force));
    }

    private Plan plan(Order order, Map<String, AgentTask.Access> roles) {
        Plan plan = plan(order.force());
        List<Host> hosts = plan.hosts(order.targets());
        if (hosts.isEmpty()) {
            throw PlumbException.usage(
                    "NO_HOST",
                    "No host is installed yet.",
                    "Name one with --target: " + String.join(", ", Host.ids()) + ".");
        }
        List<String> offered = hosts.stream()
                .flatMap(host -> host.options().keySet().stream())
                .distinct()
                .toList();
        Stream.concat(order.with().stream(), order.without().stream())
                .filter(name -> !offered.contains(name))
                .findFirst()
                .ifPresent(name -> {
                    throw PlumbException.usage(
                            "BAD_USAGE",
                            "There is no option '" + name + "' for " + String.join(" or ", ids(hosts)) + ".",
                            Names.suggest(name, offered));
                });
        List<Skill> skills = Skills.in(git.directory(), roles.keySet());
        for (Host host : hosts) {
            Manifest.Choice choice = choice(host, order, plan.own().choice(host));
            plan.want(host, choice, new Blueprint(host, git, roles, skills, choice).pieces());
        }
        if (order.profile() != null
                && hosts.stream().allMatch(host -> plan.own().choice(host).profile() == null)) {
            throw PlumbException.usage(
                    "BAD_USAGE", "Nothing here goes into a profile.", "Use --profile together with '--with overlay'.");
        }
        return plan;
    }

    private Manifest.Choice choice(Host host, Order order, Manifest.Choice earlier) {
        List<String> options = host.options().keySet().stream()
                .filter(name ->
                        (order.with().contains(name) || earlier.options().contains(name))
                                && !order.without().contains(name))
                .toList();
        Profiles profiles = host.profiles();
        return new Manifest.Choice(
                options,
                profiles == null || options.isEmpty()
                        ? null
                        : profiles.choose(
                                host.home().of(caller), order.profile() != null ? order.profile() : earlier.profile()));
    }

    private static List<HostReport.Extra> options(List<Host> hosts, Plan plan, boolean applied) {
        return hosts.stream()
                .flatMap(host -> host.options().entrySet().stream().map(option -> {
                    Manifest.Choice choice = plan.own().choice(host);
                    boolean on = choice.options().contains(option.getKey())
                            && plan.own().isSettled(host, applied);
                    return new HostReport.Extra(
                            host.id(),
                            option.getKey(),
                            on,
                            on ? choice.profile() : null,
                            on ? option.getValue().on() : option.getValue().off());
                }))
                .toList();
    }

    private List<Diagnostic> warnings(List<Host> hosts) {
        Stream<Diagnostic> path = Program.find(caller, "plumb").isPresent()
                ? Stream.empty()
                : Stream.of(Diagnostic.warning(
                        "PLUMB_NOT_ON_PATH",
                        "The skills and the MCP entry call 'plumb', which is not on PATH.",
                        "Link " + caller.variable("PLUMB_LAUNCHER").orElse("the launcher")
                                + " into a folder of your PATH."));
        return Stream.concat(
                        path,
                        hosts.stream()
                                .flatMap(host -> Stream.ofNullable(host.trust())
                                        .flatMap(trust ->
                                                trust.lacking(host.home().of(caller), git.directory()).stream())))
                .toList();
    }

    private List<String> apply(Plan plan) {
        Path backups = caller.home("hosts").resolve("replaced");
        return Stream.of(plan.shared(), plan.own())
                .flatMap(part -> part.apply(backups).stream())
                .map(Path::toString)
                .toList();
    }

    private FileLock lock() {
        return FileLock.acquire(caller.home("hosts").resolve("lock"), caller.deadline(Duration.ofSeconds(10)))
                .orElseThrow(() -> new PlumbException(
                        "HOST_BUSY", "Another 'plumb host' command is running.", "Try again when it has ended."));
    }

    private static HostReport unless(List<Diagnostic> faults, HostReport report) {
        if (!faults.isEmpty()) {
            throw new PlumbException(ExitStatus.FAILED, faults, report);
        }
        return report;
    }

    private static List<String> ids(List<Host> hosts) {
        return hosts.stream().map(Host::id).toList();
    }
}
