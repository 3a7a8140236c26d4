package dev.plumbline.browser;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What opening one page showed. */
public final class Visit {
    private final List<String> problems;
    private final byte[] screenshotPng;
    private final @Nullable String signInWall;

    Visit(List<String> problems, byte[] screenshotPng, Optional<String> signInWall) {
        this.signInWall = signInWall.orElse(null);
        this.problems = List.copyOf(problems);
        this.screenshotPng = screenshotPng.clone();
    }

    /** One line for each console error, uncaught exception, failed request and 4xx or 5xx response. */
    public List<String> problems() {
        return problems;
    }

    /** What shows that the page needs a sign-in. Its problems then say nothing about the app. */
    public Optional<String> signInWall() {
        return Optional.ofNullable(signInWall);
    }

    public byte[] screenshotPng() {
        return screenshotPng.clone();
    }
}
