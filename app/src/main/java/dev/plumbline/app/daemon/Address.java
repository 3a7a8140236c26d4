package dev.plumbline.app.daemon;

import dev.plumbline.core.files.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Optional;

/** How to reach a daemon, and the secret by which each side knows the other. They die with that daemon. */
record Address(long pid, int port, String clientSecret, String daemonSecret) {
    private static final String FORMAT = "1";

    /** What a browser or git needs. The launcher sends these, PLUMB_* and XDG_*, and nothing else. */
    private static final String WANTED_VARIABLES = "PATH HOME USER TMPDIR TZ LANG LC_ALL LC_CTYPE DISPLAY"
            + " WAYLAND_DISPLAY XAUTHORITY DBUS_SESSION_BUS_ADDRESS LD_LIBRARY_PATH"
            + " http_proxy https_proxy all_proxy no_proxy HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY";

    private static final SecureRandom RANDOM = new SecureRandom();

    static Address fresh(int port) {
        return new Address(ProcessHandle.current().pid(), port, newSecret(), newSecret());
    }

    /** 128 bits in few characters, since bash reads a socket byte by byte. */
    static String newSecret() {
        byte[] bits = new byte[16];
        RANDOM.nextBytes(bits);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bits);
    }

    static Path file(Path folder) {
        return folder.resolve("address");
    }

    /** The process that the folder's address names, which may have ended long ago. */
    static Optional<Long> publishedPid(Path folder) {
        try {
            String[] fields = Files.readString(file(folder)).split(" ");
            return fields.length > 1 && fields[1].matches("\\d{1,10}")
                    ? Optional.of(Long.valueOf(fields[1]))
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    void publish(Path folder) {
        AtomicFiles.writeOwnerOnly(
                file(folder),
                String.join(" ", FORMAT, pid + " " + port, clientSecret, daemonSecret, WANTED_VARIABLES) + "\n");
    }
}
