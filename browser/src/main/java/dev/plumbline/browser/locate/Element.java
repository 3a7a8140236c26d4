package dev.plumbline.browser.locate;

import dev.plumbline.browser.page.World;

/** An element of a document. Page functions take it by its ref, and answer "stale" once it is gone or renamed. */
public record Element(World world, long ref) {}
