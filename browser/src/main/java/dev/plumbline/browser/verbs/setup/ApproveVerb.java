package dev.plumbline.browser.verbs.setup;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.guard.Consents;
import dev.plumbline.browser.launch.Executable;
import dev.plumbline.browser.launch.Executables;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.browser.verbs.BrowserVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser approve",
        summary = "Allow an action that has stopped, or the browser that this project's config names",
        details = "Asks at the terminal: for an action each time, and for a browser once for each project and program.")
public record ApproveVerb(
        @Arg("The id that the stopped command gave") @Nullable
        String id) implements BrowserVerb {
    public record Allowed(String allowed) implements Reply {
        @Override
        public String text() {
            return "approved: the stopped command can be repeated now";
        }
    }

    public record Approved(List<String> executables) implements Reply {
        @Override
        public String text() {
            return executables.isEmpty()
                    ? "nothing here needs approval"
                    : executables.stream()
                            .map(path -> "approved " + Console.printable(path))
                            .collect(joining("\n"));
        }
    }

    @Override
    public Reply run(Sessions sessions, Caller caller) {
        if (id != null) {
            return new Allowed(Consents.ask(id, caller));
        }
        Settings settings = Settings.of(caller);
        // A project's cache can hold one browser for headless work and another for windows and profiles.
        List<Executable> chosen = Stream.of(true, false)
                .flatMap(headless -> Executables.find(settings.withFlag(Settings.Key.HEADLESS, headless)).stream())
                .filter(executable -> executable.approval() != null)
                .distinct()
                .toList();
        chosen.forEach(executable -> executable.askForApproval(caller));
        return new Approved(
                chosen.stream().map(executable -> executable.path().toString()).toList());
    }
}
