package dev.plumbline.browser.locate;

import dev.plumbline.browser.page.World;

/**
 * An element of a document. Page functions take it by its ref, and answer "stale" once it is gone or renamed.
 *
 * @param selected whether a selector has just found it. It can then be read under a new name too, as a clock must be
 */
public record Element(World world, long ref, boolean selected) {
    /** The document's root element, for the functions of read.js. */
    public static Element root(World world) {
        return new Element(world, 0, true);
    }
}
