package dev.plumbline.core.command;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@link Verb} record joined to what runs it. */
public final class Command<A extends Record> {
    public interface Handler<A> {
        Reply run(A arguments, Caller caller);
    }

    /** Answers from what is already known, or not at all. */
    public interface Shortcut<A> {
        Optional<Reply> find(A arguments, Caller caller);
    }

    private final Class<A> type;
    private final Shortcut<A> inDaemon;
    private final Verb verb;
    private final Handler<A> handler;
    private @Nullable Syntax<A> syntax;

    private Command(Class<A> type, Handler<A> handler, Shortcut<A> inDaemon) {
        this.inDaemon = inDaemon;
        this.type = type;
        this.verb = requireNonNull(type.getAnnotation(Verb.class), type.getName());
        this.handler = handler;
    }

    public static <A extends Record> Command<A> of(Class<A> type, Handler<A> handler) {
        return new Command<>(type, handler, (arguments, caller) -> Optional.of(handler.run(arguments, caller)));
    }

    /** For a command that may run project code: the daemon only tries the shortcut, and leaves the rest to the caller's process. */
    public Command<A> withShortcut(Shortcut<A> shortcut) {
        return new Command<>(type, handler, shortcut);
    }

    Optional<Reply> runInDaemon(Record arguments, Caller caller) {
        return inDaemon.find(type.cast(arguments), caller);
    }

    public Verb verb() {
        return verb;
    }

    public List<Parameter> parameters() {
        return Parameter.of(type);
    }

    Reply run(Record arguments, Caller caller) {
        return handler.run(type.cast(arguments), caller);
    }

    /** Built on first use: one run needs one command's parser, not all of them. */
    synchronized Syntax<A> syntax() {
        if (syntax == null) {
            syntax = new Syntax<>(type, verb);
        }
        return syntax;
    }
}
