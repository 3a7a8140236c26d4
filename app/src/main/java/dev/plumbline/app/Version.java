package dev.plumbline.app;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.Verb;
import java.util.List;
import java.util.stream.Stream;

@Verb(name = "version", effect = Verb.Effect.READS, summary = "Print Plumbline's version (also --version)")
record Version() {
    static final String NUMBER =
            requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "unpackaged");
    static final Command<Version> COMMAND = Command.of(Version.class, (_, _) -> new Installed(NUMBER));

    record Installed(String version) implements Reply {
        @Override
        public String text() {
            return "plumb " + version;
        }
    }

    /** The words, with a leading {@code --version} spelled as this command. */
    static List<String> expandFlag(List<String> words) {
        return !words.isEmpty() && words.getFirst().equals("--version")
                ? Stream.concat(Stream.of("version"), words.stream().skip(1)).toList()
                : words;
    }
}
