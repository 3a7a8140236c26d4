package dev.plumbline.browser.verbs.network;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.recording.Replay;
import dev.plumbline.browser.recording.Take;
import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code plumb browser record} prints. */
final class RecordReplies {
    static final String NOT_REPLAYABLE =
            "cannot be replayed: only an HTTP write whose whole body is text can, and no file or WebSocket frame";

    private static final int FIRST_ERROR_STATUS = 400;

    private RecordReplies() {}

    record Rows(Take.State state, List<Take.Line> rows, int assetsLeftOut, int pastLimit) implements Reply {
        static Rows of(Take take) {
            var lines = take.rows().stream().map(Take.Row::line).sorted(Comparator.comparing(line -> !line.marked()));
            return new Rows(take.state(), lines.toList(), take.assets(), take.overflow());
        }

        @Override
        public String text() {
            String heading = switch (state) {
                case NOT_STARTED -> "not started: the user has yet to press Start";
                case RECORDING -> "still recording: the user has yet to press Finish";
                default -> Names.of(state) + ": " + Names.count(rows.size(), "request");
            };
            return heading
                    + rows.stream().map(row -> "\n" + row.text()).collect(joining())
                    + (assetsLeftOut == 0 ? "" : "\n(" + Names.count(assetsLeftOut, "static file") + " left out)")
                    + (pastLimit == 0 ? "" : "\n(" + Names.count(pastLimit, "request") + " past the limit left out)");
        }
    }

    record Shown(Take.Line row, RequestVerb.Part request, RequestVerb.Part response) implements Reply {
        static Shown of(Take.Row row, boolean all) {
            return new Shown(
                    row.line(),
                    RequestVerb.part(row.detail().request(), all),
                    RequestVerb.part(row.detail().response(), all));
        }

        @Override
        public String text() {
            return Console.printable(
                    row.text().strip() + "\n\nrequest:" + request.text() + "\n\nresponse:" + response.text());
        }
    }

    /** Has a {@code write} only if one row alone is marked as that: the first of several is often just analytics. */
    record Stopped(
            Take.State state,
            List<Take.Line> marked,
            @Nullable Shown write,
            @Nullable String replay) implements Reply {
        static Stopped of(Take take) {
            List<Take.Row> rows = take.candidates();
            Take.Row only = rows.size() == 1 ? rows.getFirst() : null;
            return new Stopped(
                    take.state(),
                    rows.stream().map(Take.Row::line).toList(),
                    only == null ? null : Shown.of(only, false),
                    only == null || only.replay() == null
                            ? null
                            : "plumb browser record replay " + only.line().id());
        }

        @Override
        public String text() {
            if (write != null) {
                return write.text() + "\n\n"
                        + (replay == null ? "It " + NOT_REPLAYABLE + "." : "Send it again, with approval: " + replay);
            }
            return marked.isEmpty()
                    ? Names.of(state) + ", and no request is marked: see 'plumb browser record read'"
                    : marked.size()
                            + " requests are marked: choose one for 'plumb browser record detail ID' and 'record replay ID'"
                            + marked.stream().map(row -> "\n" + row.text()).collect(joining());
        }
    }

    record Replayed(@Nullable Integer status, String body) implements Reply {
        static Replayed of(Replay.Answer answer) {
            var reply = new Replayed(answer.status(), Names.shortened(answer.body(), RequestVerb.BUDGET));
            if (answer.status() != null && answer.status() >= FIRST_ERROR_STATUS) {
                var refused = Diagnostic.error(
                        "RECORDING_REPLAY_FAILED",
                        "The server answered with HTTP " + answer.status() + ".",
                        "If a token in the request has lapsed, record it again.");
                throw new PlumbException(ExitStatus.FAILED, List.of(refused), reply);
            }
            return reply;
        }

        @Override
        public String text() {
            return status == null
                    ? "sent: the server answered with a redirect, which was not followed"
                    : "sent: HTTP " + status + "\n" + Console.printable(body);
        }
    }
}
