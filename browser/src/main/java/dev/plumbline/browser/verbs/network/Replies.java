package dev.plumbline.browser.verbs.network;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Console;
import dev.plumbline.core.Names;
import dev.plumbline.core.Reply;
import java.util.List;
import java.util.function.Function;

/** The replies and the text that these verbs share. */
final class Replies {
    static final String SHOW_SECRETS = "Do not mask passwords, cookies and tokens";

    record Done(String done) implements Reply {
        @Override
        public String text() {
            return Console.printable(done);
        }
    }

    record Cleared(int cleared, String what) implements Reply {
        @Override
        public String text() {
            return "cleared " + Names.count(cleared, what);
        }
    }

    /** A value that was asked for by name, and so is not masked. */
    record Value(String value) implements Reply {
        @Override
        public String text() {
            return Console.printable(value);
        }
    }

    private Replies() {}

    static <T> String lines(List<T> items, Function<T, String> line) {
        return items.isEmpty()
                ? "(none)"
                : Console.printable(items.stream().map(line).collect(joining("\n")));
    }
}
