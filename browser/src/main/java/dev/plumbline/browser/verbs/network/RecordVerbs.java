package dev.plumbline.browser.verbs.network;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.browser.guard.Consents;
import dev.plumbline.browser.journal.PageText;
import dev.plumbline.browser.launch.Grant;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.network.Origins;
import dev.plumbline.browser.recording.Expectation;
import dev.plumbline.browser.recording.Recordings;
import dev.plumbline.browser.recording.Replay;
import dev.plumbline.browser.recording.Take;
import dev.plumbline.browser.session.Sessions;
import dev.plumbline.browser.session.Status;
import dev.plumbline.browser.verbs.Addresses;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Command;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Default;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code plumb browser record}. */
public final class RecordVerbs {
    private static final Duration TIME_TO_LOAD = Duration.ofSeconds(30);

    private RecordVerbs() {}

    /** They share one recording. */
    public static List<Command<?>> commands(Sessions sessions) {
        var recordings = new Recordings();
        return List.of(
                forPeople(Prepare.class, (verb, caller) -> verb.run(recordings, sessions, caller)),
                forPeople(
                        Read.class,
                        (verb, caller) ->
                                RecordReplies.Rows.of(recordings.read(caller, Duration.ofMillis(verb.millis())))),
                forPeople(
                        Detail.class,
                        (verb, caller) -> RecordReplies.Shown.of(
                                recordings.read(caller, Duration.ZERO).row(verb.id()), verb.all())),
                forPeople(Stop.class, (_, caller) -> RecordReplies.Stopped.of(recordings.stop(caller))),
                forPeople(Send.class, (verb, caller) -> verb.run(recordings, sessions, caller)));
    }

    @Verb(
            name = "browser record prepare",
            summary = "Open a page in which a person shows an action once, and capture its requests",
            details = "Needs the person's approval. They press Start on a floating bar, act, and press Finish.",
            daemon = true)
    record Prepare(
            @Arg("The page to begin at") String url,
            @Option("What the person is asked to do") String doing,

            @Option("Marks the requests with this method and these parts of a URL, as in 'POST /api/orders'") @Nullable
            String expect,

            @Option("When the recording expires") @Default("15")
            double minutes,

            SessionOptions options) {
        private static final int LONGEST_TASK = 200;

        Prepare {
            if (doing.isBlank() || doing.length() > LONGEST_TASK) {
                throw new IllegalArgumentException("DOING takes 1 to " + LONGEST_TASK + " characters.");
            }
            if (minutes <= 0 || minutes > Recordings.LONGEST.toMinutes()) {
                throw new IllegalArgumentException("MINUTES must be above 0 and at most 15.");
            }
        }

        Reply run(Recordings recordings, Sessions sessions, Caller caller) {
            String name = options.name(caller);
            Settings given = options.settings(caller);
            var brief = new Recordings.Brief(
                    Addresses.complete(url, given),
                    PageText.line(doing, LONGEST_TASK),
                    Expectation.of(expect),
                    Deadline.minutes(minutes));
            if (Origins.of(brief.url()).isEmpty()) {
                throw PlumbException.usage(
                        "BROWSER_URL_INVALID", "A recording begins at an http or https address.", "Give one.");
            }
            recordings.requireNone(caller);
            Status.Details running = sessions.status(name).browser();
            boolean attached = running != null && running.provider() != null;
            Settings settings = attached ? given : given.withFlag(Settings.Key.HEADLESS, false);
            return Consents.withForms(
                    caller,
                    () -> sessions.run(name, settings, settings.timeout().orElse(TIME_TO_LOAD), (browser, deadline) -> {
                        recordings.prepare(browser, name, brief, caller, deadline);
                        return new Replies.Done(
                                "ready: ask the user to press Start in the window, act, and press Finish\n"
                                        + "wait for that with 'plumb browser record read --wait 60000'");
                    }));
        }
    }

    @Verb(
            name = "browser record read",
            effect = Verb.Effect.READS,
            summary = "List the recorded requests, the marked ones first",
            daemon = true)
    record Read(
            @Option(name = "wait", value = "How many milliseconds to wait for Finish") @Default("0")
            int millis,

            SessionOptions options) {}

    @Verb(
            name = "browser record detail",
            effect = Verb.Effect.READS,
            summary = "Show one recorded request with its headers and both bodies",
            daemon = true)
    record Detail(
            @Arg("Its number in 'record read'") int id,
            @Option("Show all of a long body") boolean all,
            SessionOptions options) {}

    @Verb(
            name = "browser record stop",
            effect = Verb.Effect.ADDS,
            summary = "End the recording, close its tabs, and show the marked write",
            daemon = true)
    record Stop(SessionOptions options) {}

    @Verb(
            name = "browser record replay",
            summary = "Send a recorded request again, once a person has approved that",
            details = "It goes with the present cookies of the session that recorded it, or of --session.",
            daemon = true)
    record Send(
            @Arg("Its number in 'record read'") int id,

            @Option("Send this in place of the recorded body") @Nullable
            String body,

            SessionOptions options) {
        Reply run(Recordings recordings, Sessions sessions, Caller caller) {
            recordings.requireNone(caller);
            Take take = recordings.read(caller, Duration.ZERO);
            Replay recorded = take.row(id).replay();
            if (recorded == null) {
                throw new PlumbException(
                        "RECORDING_NOT_REPLAYABLE",
                        "Row " + id + " " + RecordReplies.NOT_REPLAYABLE + ".",
                        "Work the page instead.");
            }
            if (body != null && body.contains(Redactor.MASK)) {
                throw PlumbException.usage(
                        "BAD_USAGE",
                        "The body holds " + Redactor.MASK + ", which would be sent as it is.",
                        "Give the real value, or leave out --body.");
            }
            String name = requireNonNullElse(options.session(), take.session());
            Settings settings = options.settings(caller);
            if (sessions.status(name).browser() == null && settings.profile().isEmpty()) {
                throw new PlumbException(
                        "RECORDING_SESSION_ENDED",
                        "The session '" + name + "' has ended, so the request would go without its sign-in.",
                        "Attach again, or add --profile NAME.");
            }
            Replay replay = body == null ? recorded : recorded.withBody(body);
            return Consents.withForms(
                    caller,
                    () -> RecordReplies.Replayed.of(
                            sessions.run(name, settings, settings.timeout().orElse(TIME_TO_LOAD), replay::send)));
        }
    }

    private static <V extends Record> Command<V> forPeople(Class<V> type, Command.Handler<V> handler) {
        return Command.of(type, (verb, caller) -> {
            if (caller.isRole()) {
                throw Grant.refusal("A role cannot record, or use a recording.", "Work the page instead.");
            }
            return handler.run(verb, caller);
        });
    }
}
