package dev.plumbline.core;

/** A command's result: a record whose components are its JSON fields. */
public interface Reply {
    /** The same result for a person or a model. A final line end is added if it has none. */
    String text();
}
