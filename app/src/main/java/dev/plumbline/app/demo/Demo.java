package dev.plumbline.app.demo;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.BrowserInstall;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.run.Budget;
import dev.plumbline.workflow.run.ChangeReport;
import dev.plumbline.workflow.run.Job;
import dev.plumbline.workflow.state.Size;
import dev.plumbline.workflow.store.Changes;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "demo",
        summary = "Watch the whole job on a small web shop",
        details =
                "Makes the project, then runs a change on it with real git, tests and browser. The agents' answers are "
                        + "scripted unless you name a runner, and one of them claims a false \"done\".")
public record Demo(
        @Option("A new or empty folder for the project; by default a temporary one") @Nullable
        String dir,

        @Option("Use this real agent instead of the script") Config.Runner.@Nullable Kind runner,

        @Option("Install a browser through the system's package manager if there is none")
        boolean yes) {

    record Shown(String project, boolean scripted, ChangeReport change, String commit, List<String> screenshots)
            implements Reply {
        @Override
        public String text() {
            return "\n" + Console.printable(commit) + "\n\n" + change.text()
                    + screenshots.stream()
                            .map(file -> "\nThe page as the browser saw it: " + file)
                            .collect(joining())
                    + "\nThe project, with main untouched: " + project
                    + "\nIn a project of your own: plumb init, then plumb run \"REQUEST\"";
        }
    }

    public Reply run(Caller caller) {
        DemoScript script = DemoScript.load();
        Config defaults = ConfigFile.parse("");
        Job.Runners runners =
                runner == null ? (_, _) -> new ScriptedRunner(script.turns()) : Job.Runners.configured(runner);
        runners.pick(defaults.runner(), caller).checkReady();
        BrowserInstall.ensure(caller, defaults.browser(), yes);
        Git git = DemoProject.create(caller, dir, script);

        caller.console().progress("A small web shop is in " + git.directory() + ".\nThe request: " + script.request());
        caller.console()
                .progress(
                        runner != null
                                ? "The agent is real and uses your account.\n"
                                : "No model is used: the agents' answers are scripted, and one of them is a lie.\nGit, the tests and the browser are real.\n");
        ChangeReport report = new Job(git.caller(), runners, Budget.Limits.CONFIGURED)
                .start(Changes.Order.of(script.change(), script.request(), Size.NORMAL));

        // Beside the project's files, they would show as uncommitted edits.
        Path evidence = Folders.create(git.directory().resolve(".git/evidence"));
        git.run(
                "--work-tree=" + evidence,
                "restore",
                "--source=" + report.commit() + ":" + report.folder() + "/evidence",
                ".");
        return new Shown(
                git.directory().toString(),
                runner == null,
                report,
                git.run(
                        "show",
                        "--stat",
                        "--no-color",
                        "--format=%B",
                        report.commit(),
                        "--",
                        ":(exclude)" + report.folder()),
                report.screenshots().stream()
                        .map(file ->
                                evidence.resolve(Path.of(file).getFileName()).toString())
                        .toList());
    }
}
