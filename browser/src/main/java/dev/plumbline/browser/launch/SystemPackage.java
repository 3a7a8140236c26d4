package dev.plumbline.browser.launch;

import com.sun.security.auth.module.UnixSystem;
import dev.plumbline.core.Caller;
import dev.plumbline.core.process.Program;
import java.util.List;
import java.util.Optional;

/** How each system's package manager installs a browser. */
public final class SystemPackage {
    /** In {@code command}, {@code %1$s} stands where sudo goes. */
    private record Manager(String program, String command) {}

    private static final List<Manager> MANAGERS = List.of(
            // The headless shell is smaller and quicker, and only newer Debian releases have it.
            new Manager(
                    "apt-get",
                    "%1$sapt-get update && (%1$sapt-get install -y chromium-headless-shell"
                            + " || %1$sapt-get install -y chromium)"),
            new Manager("dnf", "%1$sdnf install -y chromium"),
            new Manager("pacman", "%1$spacman -S --needed --noconfirm chromium"),
            new Manager("apk", "%1$sapk add chromium"),
            new Manager("zypper", "%1$szypper --non-interactive install chromium"),
            new Manager("brew", "brew install --cask google-chrome"));

    private SystemPackage() {}

    /** A shell command line, if the caller has a package manager that is known here. */
    public static Optional<String> installCommand(Caller caller) {
        return MANAGERS.stream()
                .filter(manager -> Program.find(caller, manager.program()).isPresent())
                .findFirst()
                .map(manager -> manager.command().formatted(isRoot() ? "" : "sudo "));
    }

    public static boolean isRoot() {
        return new UnixSystem().getUid() == 0;
    }
}
