package dev.plumbline.specs;

/** One checkbox of a task list; {@code line} counts from 1. */
public record Task(String text, int line, boolean done) {}
