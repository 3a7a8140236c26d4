package dev.plumbline.browser.verbs.script;

import dev.plumbline.browser.launch.Reach;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.script.Batch;
import dev.plumbline.browser.script.BriefSteps;
import dev.plumbline.browser.script.Playback;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.CommandTable;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Spelling;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Default;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.TextFiles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser batch",
        summary = "Run commands from a file or a walkthrough, one a line",
        details = "Checks every line first, and stops at the first that fails. Quotes work as in a shell; lines that "
                + "start with # are comments. ${PLUMB_SECRET_NAME} is replaced by that variable.",
        daemon = true)
public record BatchVerb(
        @Arg("The file; - for stdin") @Default("-") String file,

        @Option("Also write the outcome to this JUnit XML file") @Nullable
        String junit,

        @Option("What relative addresses start from (default: browser.baseUrl)") @Nullable
        String baseUrl,

        @Option("Leave out repeated addresses and titles, and fields that only took their values")
        boolean brief,

        @Option("Start at this line, as after a stop for a person") @Default("1")
        int from,

        SessionOptions options) {

    public Reply run(CommandTable table, Caller caller) {
        boolean piped = file.equals("-");
        Caller player = baseUrl == null ? caller : caller.with(Map.of(Settings.Key.BASE_URL.variable(), baseUrl));
        String text = piped ? TextFiles.read(caller.console().in()) : TextFiles.read(Reach.file(caller, file));
        List<String> shared = Spelling.of(options, (_, value) -> Optional.of(value));
        Batch batch =
                Batch.parse(text, piped ? "stdin" : file, table, shared, player).from(from);
        Playback playback = batch.play(player);
        if (junit != null) {
            AtomicFiles.write(Reach.file(caller, junit), playback.junitXml());
        }
        return playback.reply(brief ? BriefSteps.of(batch, playback.done()) : new Playback.Steps(playback.done()));
    }
}
