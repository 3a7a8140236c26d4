package dev.plumbline.app.demo;

import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.process.Git;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Makes the demo's repository. It is in Java, which is the one runtime that every user of Plumbline has. */
final class DemoProject {
    private DemoProject() {}

    static Git create(Caller caller, @Nullable String directory, DemoScript script) {
        Path root = emptyFolder(caller, directory);
        String java = "\"" + Path.of(System.getProperty("java.home"), "bin", "java") + "\"";
        for (String file : script.project()) {
            AtomicFiles.write(root.resolve(file), DemoScript.resource("project/" + file));
        }
        AtomicFiles.write(
                root.resolve(ConfigFile.PATH),
                DemoScript.resource("config.yaml").replace("{java}", java));
        var git = new Git(caller.in(root));
        git.run("init", "--quiet", "--initial-branch=main");
        git.run("config", "user.name", "Plumbline demo");
        git.run("config", "user.email", "demo@example.com");
        git.run("config", "commit.gpgSign", "false");
        git.run("add", "--all", "--force");
        git.run("commit", "--quiet", "--message=Add the shop");
        return git;
    }

    private static Path emptyFolder(Caller caller, @Nullable String directory) {
        try {
            if (directory == null) {
                return Files.createTempDirectory("plumb-demo-");
            }
            Path folder = Folders.create(caller.directory().resolve(directory).normalize());
            if (!Folders.isEmpty(folder.toRealPath())) {
                throw PlumbException.usage(
                        "DEMO_FOLDER_NOT_EMPTY",
                        folder + " already has files.",
                        "Name a new folder, or leave --dir out.");
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot make the demo's folder", e);
        }
    }
}
