package dev.plumbline.core.config;

/** A point where a person decides whether the change goes on. */
public enum Gate {
    PROPOSAL,
    PLAN,
    TESTS
}
