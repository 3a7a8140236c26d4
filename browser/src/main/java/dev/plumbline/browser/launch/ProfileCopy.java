package dev.plumbline.browser.launch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Globs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The sign-ins of a named profile, in a throw-away folder. The profile is only read and never locked, so any number of
 * copies can be made at once, also while its owner uses it.
 */
public final class ProfileCopy implements Profile {
    private static final Globs SIGN_INS = Globs.of(List.of(
            "Local State",
            KeptProfile.SESSION_COOKIES,
            "Default/Cookies",
            "Default/Cookies-journal",
            "Default/Network",
            "Default/Local Storage"));
    private static final Globs NAMING_ORIGINS = Globs.of(List.of("Default/Local Storage", "Default/Preferences"));
    private static final Pattern ORIGIN = Pattern.compile("https?://(?:[a-z\\d.-]{1,253}|\\[::1])(?::\\d{1,5})?");

    private final TemporaryProfile copy;

    ProfileCopy(String name, Caller caller) {
        Path source = KeptProfile.folderOf(name, caller);
        copy = TemporaryProfile.create(caller);
        try {
            for (Path file : SIGN_INS.find(source)) {
                Path target = copy.folder().resolve(source.relativize(file));
                AtomicFiles.write(target, content(file));
            }
        } catch (RuntimeException e) {
            copy.close();
            throw e;
        }
    }

    public static boolean canBeMadeOf(String name, Caller caller) {
        return !SIGN_INS.find(KeptProfile.folderOf(name, caller)).isEmpty();
    }

    /** Chrome cannot list the origins that have storage, but its files spell them out. Some finds will be no origin. */
    public static Set<String> likelyOrigins(String name, Caller caller) {
        return NAMING_ORIGINS.find(KeptProfile.folderOf(name, caller)).stream()
                .flatMap(file ->
                        ORIGIN.matcher(new String(content(file), ISO_8859_1)).results())
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }

    @Override
    public Path folder() {
        return copy.folder();
    }

    @Override
    public void restore(Channel browser, Deadline deadline) {
        KeptProfile.restoreSessionCookies(folder(), browser, deadline);
    }

    @Override
    public void close() {
        copy.close();
    }

    private static byte[] content(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (NoSuchFileException e) {
            // A browser that has the profile open has just compacted its storage.
            return new byte[0];
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file, e);
        }
    }
}
