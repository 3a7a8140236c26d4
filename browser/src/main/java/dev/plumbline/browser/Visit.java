package dev.plumbline.browser;

import java.util.List;

/** What opening one page showed. */
public final class Visit {
    private final List<String> problems;
    private final byte[] screenshotPng;

    public Visit(List<String> problems, byte[] screenshotPng) {
        this.problems = List.copyOf(problems);
        this.screenshotPng = screenshotPng.clone();
    }

    /** One line for each console error, uncaught exception, failed request and 4xx or 5xx response. */
    public List<String> problems() {
        return problems;
    }

    public byte[] screenshotPng() {
        return screenshotPng.clone();
    }
}
