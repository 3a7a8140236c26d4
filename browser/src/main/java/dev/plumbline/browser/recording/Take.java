package dev.plumbline.browser.recording;

import dev.plumbline.browser.journal.PageText;
import dev.plumbline.browser.network.Disclosure;
import dev.plumbline.core.PlumbException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a recording holds. All of it is masked, except each row's {@code replay}.
 *
 * @param assets how many requests for pictures, scripts and styles were left out
 * @param overflow how many requests came after the limit
 */
public record Take(int version, String session, State state, List<Row> rows, int assets, int overflow) {
    static final int VERSION = 1;

    public enum State {
        NOT_STARTED,
        RECORDING,
        FINISHED,
        STOPPED,
        EXPIRED,
        /** Its tab was closed, or Plumbline was killed. */
        INTERRUPTED;

        public boolean isOpen() {
            return this == NOT_STARTED || this == RECORDING;
        }
    }

    /** {@code outcome} is the status or what stands in its place. */
    public record Line(
            int id, boolean marked, boolean write, String at, String method, String url, String type, String outcome) {
        public String text() {
            return (marked ? "* " : "  ") + id + " " + outcome + " " + method + " " + PageText.line(url, 500) + " ("
                    + type + ")";
        }
    }

    /** One request, or one frame of a WebSocket. */
    public record Row(
            Line line, Disclosure.Detail detail, @Nullable Replay replay) {}

    public Row row(int id) {
        return rows.stream()
                .filter(row -> row.line().id() == id)
                .findFirst()
                .orElseThrow(() -> new PlumbException(
                        "RECORDING_ROW_UNKNOWN",
                        "The recording has no row " + id + ".",
                        "See 'plumb browser record read'."));
    }

    /** The marked rows that may be the write. One that only reads counts if nothing marked writes. */
    public List<Row> candidates() {
        List<Row> marked = rows.stream().filter(row -> row.line().marked()).toList();
        List<Row> writes = marked.stream().filter(row -> row.line().write()).toList();
        return writes.isEmpty() ? marked : writes;
    }

    Take in(State other) {
        return new Take(version, session, other, rows, assets, overflow);
    }
}
