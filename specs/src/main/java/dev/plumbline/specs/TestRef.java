package dev.plumbline.specs;

import org.jspecify.annotations.Nullable;

/** A test as a coverage map names it. {@code file} tells tests of the same name apart. */
public record TestRef(String name, @Nullable String file) {}
