package dev.plumbline.browser.act;

/** A mouse button, in the order of the bits of {@code MouseEvent.buttons}. */
public enum Button {
    LEFT(1),
    RIGHT(2),
    MIDDLE(4);

    final int bit;

    Button(int bit) {
        this.bit = bit;
    }
}
