package dev.plumbline.browser.verbs.setup;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.launch.Executable;
import dev.plumbline.browser.launch.Executables;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.browser.verbs.BrowserVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Verb;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

@Verb(
        name = "browser installed",
        effect = Verb.Effect.READS,
        summary = "List the browsers on this machine, in the order that they are chosen")
public record InstalledVerb(CacheOption cache) implements BrowserVerb {
    public record Entry(String executable, String source, boolean chosen, boolean needsApproval) {
        String line() {
            return (chosen ? "* " : "  ") + Console.printable(executable) + " (" + source
                    + (needsApproval ? ", needs approval)" : ")");
        }
    }

    public record Found(List<Entry> browsers) implements Reply {
        @Override
        public String text() {
            return browsers.isEmpty()
                    ? "no browser was found; 'plumb browser install' downloads one"
                    : browsers.stream().map(Entry::line).collect(joining("\n"));
        }
    }

    @Override
    public Reply run(Sessions sessions, Caller caller) {
        Settings settings = cache.settings(caller);
        Optional<Executable> chosen = Executables.find(settings);
        Set<Path> seen = new HashSet<>();
        return new Found(Stream.concat(chosen.stream(), Executables.installed(settings))
                .filter(each -> seen.add(each.path()))
                .map(each -> new Entry(
                        each.path().toString(), each.source(), chosen.equals(Optional.of(each)), !each.mayRun(caller)))
                .toList());
    }
}
