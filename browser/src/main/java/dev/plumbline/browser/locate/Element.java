package dev.plumbline.browser.locate;

import dev.plumbline.browser.page.World;

/** An element of a document. Page functions take it by its ref, and answer "stale" once it is gone or renamed. */
public record Element(World world, long ref) {
    /** The document's root element, for the functions of read.js. */
    public static Element root(World world) {
        return new Element(world, 0);
    }
}
