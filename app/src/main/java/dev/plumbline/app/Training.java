package dev.plumbline.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.app.daemon.Build;
import dev.plumbline.app.daemon.DaemonCommands;
import dev.plumbline.app.daemon.Rehearsal;
import dev.plumbline.app.daemon.Service;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Git;
import dev.plumbline.core.process.Program;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** The last step of a build: runs real commands in a scratch project while the JVM records its AOT cache. */
final class Training {
    /** Their outcome does not matter: a failure trains the way that failures are shown. */
    private static final List<String> LINES =
            List.of("--help", "no-such-command --json", "version --json", "daemon stop", "init", "browser stop --json");

    private static final int BROWSER_ROUNDS = 10;

    private static final int SPECS = 40;

    private Training() {}

    static void run(Build build, Service service) throws IOException {
        AtomicFiles.write(build.folder().resolve("daemon-commands"), DaemonCommands.startPatterns(service.table()));
        Path project = Folders.create(build.folder().resolve("training"));
        try {
            Caller caller = Caller.silent(
                    project,
                    Map.of(
                            "PATH", System.getenv().getOrDefault("PATH", ""),
                            "HOME", project.toString(),
                            // The scratch project lies inside a checkout that it must not be taken for.
                            "GIT_CEILING_DIRECTORIES", build.folder().toString()));
            if (Program.find(caller, "git").isPresent()) {
                new Git(caller).ask("init");
            }
            AtomicFiles.write(project.resolve(ConfigFile.PATH), Yaml.write(ConfigFile.parse("version: 1")));
            LINES.forEach(line -> service.table().execute(List.of(line.split(" ")), caller));
            useSpecs(service, caller);
            runChange(service, caller.in(Folders.create(project.resolve("change"))));
            serveMcp(service, caller);
            driveBrowser(service, caller);
            Rehearsal.run(build, service.table());
            loadOwnClasses(build);
            OwnProcess.run(List.of("--version"), service);
        } finally {
            Folders.delete(project);
        }
    }

    private static void serveMcp(Service service, Caller caller) {
        var input = new ByteArrayInputStream(
                TextFiles.resource(Training.class, "training-mcp.jsonl").getBytes(UTF_8));
        var console =
                new Console(input, caller.console().out(), caller.console().err(), false);
        service.table()
                .execute(
                        List.of("mcp"),
                        new Caller(caller.directory(), caller.environment(), console, caller.cancellation()));
    }

    /** Enough specs and changes, with a history, for the JVM to see which of their code is hot. */
    private static void useSpecs(Service service, Caller caller) {
        String spec = TextFiles.resource(Training.class, "training-spec.md");
        String delta = TextFiles.resource(Training.class, "training-delta.md");
        Path home = caller.directory().resolve("openspec");
        for (int i = 0; i < SPECS; i++) {
            AtomicFiles.write(home.resolve("specs/cart" + i + "/spec.md"), spec);
            AtomicFiles.write(home.resolve("changes/c" + i + "/specs/cart" + i / 2 + "/spec.md"), delta);
        }
        if (Program.find(caller, "git").isPresent()) {
            new Git(caller).ask("add", "openspec");
            new Git(caller).ask("-c", "user.name=Plumbline", "-c", "user.email=plumb@localhost", "commit", "-mSpecs");
        }
        List<String> lines = List.of(
                "spec list --json",
                "spec validate --all",
                "spec show cart0",
                "spec search tax",
                "spec diff c0",
                "archive c0",
                "spec validate --all --json",
                "spec validate --all --json --strict");
        lines.forEach(line -> service.table().execute(List.of(line.split(" ")), caller));
    }

    /** A whole change with a scripted agent, partly driven as a host would, since those commands each start a JVM. */
    private static void runChange(Service service, Caller caller) {
        if (Program.find(caller, "git").isEmpty()) {
            return;
        }
        AtomicFiles.write(
                caller.directory().resolve("agent.sh"), TextFiles.resource(Training.class, "training-agent.sh"));
        AtomicFiles.write(caller.directory().resolve(ConfigFile.PATH), """
                autonomy: checkpoint
                testing: {command: sh agent.sh > report.xml, reports: [report.xml]}
                runner: {default: command, command: {argv: [sh, agent.sh]}}
                """);
        Stream.of("init", "config user.name Plumbline", "config user.email plumb@localhost", "add .", "commit -mStart")
                .forEach(line -> new Git(caller).ask(line.split(" ")));
        Stream.of(
                        "change new new --request New",
                        "next",
                        "report --file agent.sh",
                        "run",
                        "next --json",
                        "status",
                        "approve plan",
                        "run --json",
                        "change list",
                        "metrics",
                        "doctor")
                .forEach(line -> service.table().execute(List.of(line.split(" ")), caller));
    }

    /**
     * Records which methods the common verbs use, so that a new daemon compiles them at once. Without a browser the
     * first line fails, and commands only take longer to warm up.
     */
    private static void driveBrowser(Service service, Caller caller) {
        AtomicFiles.write(
                caller.directory().resolve("batch"),
                TextFiles.resource(Training.class, "training.batch").repeat(BROWSER_ROUNDS));
        for (String line : List.of("batch batch", "screenshot", "eval 1", "stop")) {
            service.table().execute(List.of(("browser " + line).split(" ")), caller);
        }
    }

    /** Covers the commands that a build must not run, such as those that start a real agent. */
    private static void loadOwnClasses(Build build) throws IOException {
        try (var jar = new JarFile(build.folder().resolve("plumb.jar").toFile())) {
            jar.stream()
                    .map(JarEntry::getName)
                    .filter(name -> name.endsWith(".class"))
                    .map(name -> name.substring(0, name.lastIndexOf('.')).replace('/', '.'))
                    .forEach(name -> Class.forName(Training.class.getModule(), name));
        }
    }
}
