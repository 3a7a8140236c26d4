package dev.plumbline.browser.install;

/** A browser that can be downloaded. */
public enum Product {
    CHROME,
    CHROME_HEADLESS_SHELL,
    CHROMIUM
}
