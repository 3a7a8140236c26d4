package dev.plumbline.core.command;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a record as a command. Its components are the {@link Arg}s and {@link Option}s; a component that is itself
 * a record adds its own. Parsing and help are derived from this and nothing else.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Verb {
    /** The words after {@code plumb}, such as {@code browser click}. */
    String name();

    String summary();

    /** Paragraphs for {@code --help}. */
    String[] details() default {};

    /** Whether the daemon serves it. Only for short commands that run no project code and decide no gate. */
    boolean daemon() default false;

    /** The most that it can do, whatever its options. MCP clients ask their users by this, so the default is the worst. */
    Effect effect() default Effect.OVERWRITES;

    enum Effect {
        /** Changes nothing, and runs no code of the project's or the caller's. */
        READS,
        /** Makes or advances things, and loses nothing. */
        ADDS,
        /** May replace or remove things. */
        OVERWRITES
    }
}
