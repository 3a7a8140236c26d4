package dev.plumbline.workflow.knowledge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.CommandTable;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.WorkflowCommands;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A real repository with one commit, in which commands are typed. */
public final class Repo {
    public final Path root;
    public final Git git;
    public Caller caller;

    public Repo(Path temporary) {
        root = Folders.create(temporary.resolve("my shop"));
        caller = Caller.silent(
                root,
                Map.of(
                        "PATH", System.getenv("PATH"),
                        "HOME", Folders.create(temporary.resolve("home")).toString(),
                        "SHOP_API_TOKEN", "made-up-token-123"));
        git = new Git(caller);
        git.run("init", "-q", "--initial-branch=main");
        git.run("config", "user.name", "Dev");
        git.run("config", "user.email", "dev@example.com");
        write("src/cart/total.js", "export const total = 0;\n");
        write("package.json", "{\"scripts\": {\"test\": \"node --test\"}}");
        configure("");
        commit();
    }

    public void configure(String more) {
        write(
                ConfigFile.PATH,
                "testing: {command: npm test, reports: [report.xml]}\n"
                        + "runner: {default: command, command: {argv: [sh, agent.sh]}}\n" + more);
    }

    public void write(String path, String text) {
        AtomicFiles.write(root.resolve(path), text);
    }

    /** A file under .plumb with front matter. */
    public void note(String path, String header, String body) {
        write(".plumb/" + path, "---\n" + header + "\n---\n" + body);
    }

    public String read(String path) {
        return TextFiles.readExact(root.resolve(path));
    }

    public void commit() {
        git.run("add", "-A");
        git.run("commit", "-qm", "Work");
    }

    public Reply plumb(String... words) {
        return new CommandTable(WorkflowCommands.all()).parse(List.of(words)).run(caller);
    }

    public PlumbException failure(String... words) {
        PlumbException failure = catchThrowableOfType(PlumbException.class, () -> plumb(words));
        assertThat(failure).as("the command fails").isNotNull();
        return failure;
    }
}
