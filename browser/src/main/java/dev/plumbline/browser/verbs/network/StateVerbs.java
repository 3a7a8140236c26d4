package dev.plumbline.browser.verbs.network;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.launch.Reach;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.state.Cookie;
import dev.plumbline.browser.state.StateFile;
import dev.plumbline.browser.state.StorageState;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code plumb browser state}. */
public final class StateVerbs {
    private StateVerbs() {}

    /** {@code notes} name what was left out. */
    record Moved(String done, String path, int cookies, int origins, List<String> notes) implements Reply {
        @Override
        public String text() {
            return Console.printable(done + " " + path + ": " + Names.count(cookies, "cookie")
                    + " and the localStorage of " + Names.count(origins, "origin")
                    + notes.stream().map(note -> "\n" + note).collect(joining()));
        }
    }

    @Verb(
            name = "browser state save",
            summary = "Save cookies and localStorage as a Playwright storage state",
            details = "The file holds logins unmasked, and only you can read it. Keep it out of git.",
            daemon = true)
    public record Save(
            @Arg("A .json file") String file,

            @Option("An origin to include that this session has not opened; may be repeated")
            List<String> origin,

            SessionOptions options)
            implements TabVerb {
        @Override
        public Session.Work<Reply> task(Caller caller) {
            Path path = Places.output(caller, file, ".json");
            List<String> named = origin.stream().map(Places::parse).toList();
            return (browser, deadline) -> {
                named.forEach(browser.shared().network()::noteOrigin);
                StorageState state = StorageState.capture(browser, deadline);
                AtomicFiles.writeOwnerOnly(path, Json.pretty(state));
                return new Moved(
                        "saved",
                        path.toString(),
                        state.cookies().size(),
                        state.origins().size(),
                        List.of());
            };
        }
    }

    @Verb(
            name = "browser state load",
            summary = "Add the cookies and localStorage of a Playwright storage state",
            daemon = true)
    public record Load(@Arg("The file") String file, SessionOptions options) implements Replayable {
        @Override
        public Session.Work<Reply> task(Caller caller) {
            Path path = Reach.file(caller, file);
            var read = new StateFile(path);
            StorageState all = read.state();
            StorageState state = all.withoutExpiredCookies();
            List<String> notes = new ArrayList<>();
            read.unsupportedParts().forEach(part -> notes.add("not loaded: " + part));
            int expired = all.cookies().size() - state.cookies().size();
            if (expired > 0) {
                notes.add("not loaded: " + Names.count(expired, "expired cookie"));
            }
            return (browser, deadline) -> {
                List<Cookie> refused = state.restore(browser, deadline);
                int cookies = state.cookies().size() - refused.size();
                var loaded = new Moved(
                        "loaded", path.toString(), cookies, state.origins().size(), notes);
                if (!refused.isEmpty()) {
                    throw new PlumbException(
                            ExitStatus.FAILED,
                            refused.stream().map(Cookie::refusal).toList(),
                            loaded);
                }
                return loaded;
            };
        }
    }
}
