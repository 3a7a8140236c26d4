package dev.plumbline.specs.specbox;

/** A piece of text in a spec-box file, and the line on which it starts. It is empty if it was left out. */
public record Text(String value, int line) {}
