package dev.plumbline.browser.verbs.act;

import dev.plumbline.browser.act.Actor;
import dev.plumbline.browser.act.Upload;
import dev.plumbline.browser.launch.Reach;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

@Verb(
        name = "browser upload",
        summary = "Give files to a file input, or to a button that opens a chooser",
        details = "The input may be hidden.",
        daemon = true)
public record UploadVerb(
        @Arg(Target.HELP) String target,

        @Arg("The files, or a folder for an input that takes one")
        List<String> file,

        SessionOptions options)
        implements Replayable {
    public UploadVerb {
        if (file.isEmpty()) {
            throw new IllegalArgumentException("Name at least one FILE.");
        }
    }

    @Override
    public Session.Task<Reply> task(Caller caller) {
        var input = Target.parse(target);
        List<Path> paths =
                file.stream().map(name -> readable(Reach.tree(caller, name))).toList();
        return (tab, deadline) -> Actor.perform(tab, input, new Upload(paths), deadline);
    }

    /** Chrome would take a missing file, and hand the page an empty one. */
    private static Path readable(Path path) {
        if (!Files.isReadable(path) || !(Files.isRegularFile(path) || Files.isDirectory(path))) {
            throw new PlumbException(
                    "BROWSER_FILE_UNREADABLE", path + " is not a file that can be read.", "Check its path and rights.");
        }
        return path.toAbsolutePath().normalize();
    }
}
