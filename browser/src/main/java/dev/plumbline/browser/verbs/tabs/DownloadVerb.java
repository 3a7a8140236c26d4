package dev.plumbline.browser.verbs.tabs;

import static java.util.Objects.requireNonNull;

import dev.plumbline.browser.act.Actor;
import dev.plumbline.browser.act.Click;
import dev.plumbline.browser.act.Outcome;
import dev.plumbline.browser.launch.Reach;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.browser.session.Downloads;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser download",
        summary = "Click an element, wait for the download that it starts, and print the file's path",
        daemon = true)
public record DownloadVerb(
        @Arg(Target.HELP) String target,

        @Arg("The file to write, or a folder for it (default: under PLUMB_HOME)") @Nullable
        String file,

        SessionOptions options)
        implements LoadingVerb {
    public record Saved(String path) implements Reply {
        @Override
        public String text() {
            return path;
        }
    }

    @Override
    public Session.Work<Reply> task(Caller caller) {
        var element = Target.parse(target);
        return (browser, deadline) -> {
            browser.shared().dialogs().check();
            View tab = browser.tab(deadline);
            CompletableFuture<Downloads.Download> begun = browser.downloads().next();
            Outcome clicked = Actor.perform(tab, element, Click.PLAIN, deadline);
            deadline.waitingBecause(
                    String.join(
                            "; ",
                            Stream.concat(
                                            Stream.of(clicked.done() + ", and no download began"),
                                            clicked.events().stream())
                                    .toList()),
                    "Check that it starts one, or allow more time with --timeout.");
            Downloads.Download download = await(begun, browser, deadline);
            deadline.waitingBecause(download.name() + " is still downloading", "Allow more time with --timeout.");
            Path saved = await(download.file(), browser, deadline);
            return new Saved((file == null ? saved : move(saved, destination(caller, file, download))).toString());
        };
    }

    /** Looks up now and then, since a dialog or a crash would leave the future waiting. */
    private static <T> T await(CompletableFuture<T> future, Browser browser, Deadline deadline) {
        while (!deadline.within(Duration.ofMillis(100)).completes(future)) {
            browser.shared().dialogs().check();
            browser.channel().check();
            deadline.check();
        }
        return deadline.await(future);
    }

    private static Path destination(Caller caller, String file, Downloads.Download download) {
        Path given = Reach.file(caller, file);
        return file.endsWith("/") || Files.isDirectory(given) ? given.resolve(download.name()) : given;
    }

    private static Path move(Path saved, Path destination) {
        try {
            Files.createDirectories(requireNonNull(destination.getParent()));
            // Two steps, since only a move within one file system replaces a file all at once.
            Path beside = Files.move(saved, destination.resolveSibling(".plumb-" + UUID.randomUUID() + ".tmp"));
            return Files.move(beside, destination, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new PlumbException(
                    "BROWSER_DOWNLOAD_FAILED",
                    "Cannot write " + destination + ": " + e.getMessage() + ".",
                    "The download was saved as " + saved + ".");
        }
    }
}
