package dev.plumbline.browser.cdp;

/** The browser refused a call. Most often its document, frame or tab went away first, which callers expect. */
public final class CdpException extends RuntimeException {
    public CdpException(String message) {
        super(message);
    }
}
