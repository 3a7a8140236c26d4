package dev.plumbline.browser.verbs.network;

import dev.plumbline.browser.launch.Reach;
import dev.plumbline.browser.network.Har;
import dev.plumbline.browser.network.Network;
import dev.plumbline.browser.network.RequestLog;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.files.AtomicFiles;
import java.nio.file.Path;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Verb(name = "browser har", summary = "Save the session's requests as a HAR file and print its path", daemon = true)
public record HarVerb(
        @Arg("A .har file (default: a new one under PLUMB_HOME)") @Nullable
        String file,

        @Option(Replies.SHOW_SECRETS) boolean showSecrets,
        SessionOptions options)
        implements TabVerb {
    record Saved(String path, int entries, long dropped, int bodiesLeftOut) implements Reply {
        @Override
        public String text() {
            return path;
        }
    }

    @Override
    public Session.Work<Reply> task(Caller caller) {
        Path path = file != null
                ? Places.output(caller, file, ".har")
                : Reach.folder(caller, "har").resolve(Instant.now().toString().replace(':', '-') + ".har");
        return (browser, deadline) -> {
            Network network = browser.shared().network();
            RequestLog.Kept kept = network.log().all();
            Har.Archive archive = Har.of(kept.exchanges(), network.disclosure(showSecrets), deadline);
            AtomicFiles.writeOwnerOnly(path, archive.json());
            if (kept.dropped() > 0) {
                caller.console().progress("No longer in the log: " + Names.count(kept.dropped(), "older request"));
            }
            if (archive.bodiesLeftOut() > 0) {
                caller.console().progress("Bodies left out for size: " + archive.bodiesLeftOut());
            }
            return new Saved(path.toString(), kept.exchanges().size(), kept.dropped(), archive.bodiesLeftOut());
        };
    }
}
