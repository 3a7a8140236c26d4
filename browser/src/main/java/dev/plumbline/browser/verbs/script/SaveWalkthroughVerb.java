package dev.plumbline.browser.verbs.script;

import dev.plumbline.browser.launch.Reach;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.script.Recorder;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.files.AtomicFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser walkthrough save",
        summary = "Write the session's actions and expectations as a file that 'batch' replays",
        details =
                "Refs become roles and names, secrets become variables, and addresses under the base URL become relative.",
        daemon = true)
public record SaveWalkthroughVerb(
        @Arg("The file, such as test/checkout.walk") String file,

        @Option("What addresses are made relative to (default: browser.baseUrl)") @Nullable
        String baseUrl,

        @Option("Replace the file if it exists") boolean force,
        SessionOptions options)
        implements TabVerb {

    public record Saved(String path, String walkthrough) implements Reply {
        @Override
        public String text() {
            return walkthrough + "saved " + path;
        }
    }

    @Override
    public Session.Work<Reply> task(Caller caller) {
        Path path = Reach.file(caller, file);
        if (Files.exists(path) && !force) {
            throw PlumbException.usage("FILE_EXISTS", path + " exists.", "Name another file, or add --force.");
        }
        Optional<String> base = options.settings(caller)
                .withFlag(Settings.Key.BASE_URL, baseUrl)
                .baseUrl();
        return (browser, _) -> {
            String text = Recorder.text(browser.trail(), base);
            AtomicFiles.write(path, text);
            return new Saved(path.toString(), text);
        };
    }
}
