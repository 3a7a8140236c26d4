package dev.plumbline.browser.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.Caller;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.RealPaths;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLDecoder;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The files that a browser command reads and writes. A person reaches all; a role only its worktree and its run's folder. */
public final class Reach {
    private Reach() {}

    /** A file that the command names. */
    public static Path file(Caller caller, String name) {
        Path path = caller.directory().resolve(name).normalize();
        Grant.of(caller).ifPresent(grant -> require(grant, RealPaths.isInside(path, grant.folders()), name));
        return path;
    }

    /** Like {@link #file}, for one that may be a folder whose whole content is read. */
    public static Path tree(Caller caller, String name) {
        Path top = file(caller, name);
        if (caller.isRole() && Files.isDirectory(top)) {
            try (Stream<Path> content = Files.walk(top, FileVisitOption.FOLLOW_LINKS)) {
                content.filter(Files::isSymbolicLink).forEach(link -> file(caller, link.toString()));
            } catch (IOException e) {
                throw new UncheckedIOException("Cannot read " + top, e);
            }
        }
        return top;
    }

    /** Where files of a kind go that the command gives no name. */
    public static Path folder(Caller caller, String kind) {
        return Grant.of(caller)
                .map(grant -> Folders.create(
                        file(caller, Path.of(grant.runFolder(), kind).toString())))
                .orElseGet(() -> caller.home("browser/" + kind));
    }

    /** Gives the address back. */
    public static String address(Caller caller, String url) {
        Grant.of(caller).ifPresent(grant -> require(grant, allowsAddress(grant, url), url));
        return url;
    }

    public static boolean allowsAddress(Grant grant, String url) {
        if (!url.regionMatches(true, 0, "file:", 0, 5)) {
            return true;
        }
        try {
            String path = url.replaceFirst("(?is)^file://(?:localhost)?(/[^?#]*).*", "$1");
            return path.startsWith("/")
                    && RealPaths.isInside(Path.of(URLDecoder.decode(path.replace("+", "%2B"), UTF_8)), grant.folders());
        } catch (IllegalArgumentException | UncheckedIOException e) {
            return false;
        }
    }

    private static void require(Grant grant, boolean allowed, String name) {
        if (!allowed) {
            throw Grant.refusal(
                    name + " lies outside of this role's folders.",
                    "Use a file in " + grant.worktree() + " or " + grant.runFolder() + ".");
        }
    }
}
