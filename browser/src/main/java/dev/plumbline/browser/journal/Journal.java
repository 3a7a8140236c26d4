package dev.plumbline.browser.journal;

import dev.plumbline.core.Names;
import dev.plumbline.core.Redactor;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** What happened in a browser: console lines, errors, dialogs. Keeps the latest entries only. Thread-safe. */
public final class Journal {
    private static final int MAX_ENTRIES = 1000;
    private static final int MAX_TEXT = 2000;

    public enum Kind {
        LOG,
        WARNING,
        ERROR,
        EXCEPTION,
        REQUEST_FAILED,
        DIALOG,
        TAB,
        DOWNLOAD;

        public boolean isProblem() {
            return this == ERROR || this == EXCEPTION || this == REQUEST_FAILED;
        }
    }

    /** {@code text} is one line, with secrets masked. */
    public record Entry(Kind kind, String text) {
        public String line() {
            return Names.of(kind) + ": " + text;
        }
    }

    private record Numbered(long number, Entry entry) {}

    private final Redactor redactor;
    // Apart, so that a chatty page cannot push its errors out.
    private final Deque<Numbered> problems = new ArrayDeque<>();
    private final Deque<Numbered> others = new ArrayDeque<>();
    private long count;

    public Journal(Redactor redactor) {
        this.redactor = redactor;
    }

    public synchronized void add(Kind kind, String text) {
        Deque<Numbered> entries = kind.isProblem() ? problems : others;
        if (entries.size() == MAX_ENTRIES) {
            entries.removeFirst();
        }
        entries.add(new Numbered(count++, new Entry(kind, PageText.line(redactor.mask(text), MAX_TEXT))));
    }

    /** A position to pass to {@link #since}. */
    public synchronized long mark() {
        return count;
    }

    public synchronized List<Entry> since(long mark) {
        return Stream.concat(problems.stream(), others.stream())
                .filter(each -> each.number() >= mark)
                .sorted(Comparator.comparingLong(Numbered::number))
                .map(Numbered::entry)
                .toList();
    }

    public synchronized void clear() {
        problems.clear();
        others.clear();
    }
}
