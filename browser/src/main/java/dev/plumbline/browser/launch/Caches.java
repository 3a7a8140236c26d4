package dev.plumbline.browser.launch;

import dev.plumbline.core.Caller;
import dev.plumbline.core.files.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Looks through folders of downloaded browsers. Ours, Playwright's and Puppeteer's all hold BUILD/ARCHIVE/PROGRAM. */
public final class Caches {
    private static final List<String> PROGRAMS = List.of(
            "chrome-headless-shell",
            "headless_shell",
            "chrome",
            "Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing",
            "Chromium.app/Contents/MacOS/Chromium");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

    private Caches() {}

    /** The browser in the folder that one archive was unpacked to. */
    public static Optional<Path> programOf(Path build) {
        return Folders.list(build).stream()
                .flatMap(archive -> PROGRAMS.stream().map(archive::resolve))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    /** Shells first, then Chrome before Chromium, and of each the newest first. */
    static Stream<Path> programs(List<Path> caches) {
        return caches.stream()
                .flatMap(cache -> Folders.list(cache).stream())
                .filter(build -> !name(build).startsWith("."))
                .sorted(Comparator.comparing((Path build) -> !build.toString().contains("shell"))
                        .thenComparing(build -> name(build).startsWith("chromium"))
                        .thenComparing(Caches::version, (left, right) -> Arrays.compare(right, left)))
                .flatMap(build -> programOf(build).stream());
    }

    static Stream<Executable> ofOtherTools(Caller caller) {
        Path home = caller.userHome();
        Path userCache = caller.variable("XDG_CACHE_HOME").map(home::resolve).orElse(home.resolve(".cache"));
        Path puppeteer = home.resolve(".cache/puppeteer");
        return Stream.concat(
                of("Playwright", userCache.resolve("ms-playwright"), home.resolve("Library/Caches/ms-playwright")),
                of("Puppeteer", puppeteer.resolve("chrome-headless-shell"), puppeteer.resolve("chrome")));
    }

    private static Stream<Executable> of(String tool, Path... caches) {
        return programs(List.of(caches)).map(path -> new Executable(path, tool, null));
    }

    private static int[] version(Path build) {
        return NUMBER.matcher(name(build))
                .results()
                .mapToInt(number -> Integer.parseInt(number.group()))
                .toArray();
    }

    private static String name(Path build) {
        return String.valueOf(build.getFileName());
    }
}
