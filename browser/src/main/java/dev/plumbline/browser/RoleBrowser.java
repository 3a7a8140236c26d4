package dev.plumbline.browser;

import dev.plumbline.browser.launch.Grant;
import dev.plumbline.browser.launch.Reach;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.session.Browser;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Digest;
import dev.plumbline.core.files.Folders;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A browser session for one run of a role. Its browser starts on first use, and ends once this is closed or its process dies. */
public record RoleBrowser(Path grantFile, String session) implements AutoCloseable {
    /**
     * The app that the role looks at.
     *
     * @param url what relative addresses start from
     * @param login the profile or storage state whose sign-in is lent to the browser
     */
    public record App(String url, @Nullable String login) {}

    /** {@code user} is in the user's own checkout, and {@code config} is theirs. */
    public static RoleBrowser open(
            Caller user, Config.Browser config, Path worktree, Path runFolder, @Nullable App app) {
        long process = ProcessHandle.current().pid();
        String session = "role-" + Digest.of(runFolder + "\0" + process).substring(0, 12);
        var grant = new Grant(
                Grant.VERSION,
                session,
                worktree.toString(),
                runFolder.toString(),
                user.directory().toString(),
                config,
                Grant.fixedVariables(user, app == null ? null : app.url()),
                app == null ? null : app.login(),
                process);
        // Outside of the role's folders, and under a name that a rerun after a kill does not share.
        Path file = runFolder.resolveSibling(session + ".json");
        AtomicFiles.writeOwnerOnly(file, Json.pretty(grant));
        return new RoleBrowser(file, session);
    }

    /** For the role's processes. */
    public Map<String, String> variables() {
        return Map.of(Grant.VARIABLE, grantFile.toString(), Settings.SESSION_VARIABLE, session);
    }

    @Override
    public void close() {
        Folders.delete(grantFile);
    }

    /** Readies a browser that has just started, if it is a role's. */
    static void welcome(Browser browser, Settings settings, Deadline deadline) {
        Caller role = settings.caller();
        Grant.of(role).ifPresent(grant -> {
            browser.shared().network().limitFiles(url -> Reach.allowsAddress(grant, url), deadline);
            Caller user = role.in(settings.project()).with(Map.of(Caller.ROLE_VARIABLE, ""));
            Optional.ofNullable(grant.login())
                    .flatMap(login ->
                            settings.baseUrl().flatMap(url -> SavedLogin.read(user, grant.config(), login, url)))
                    .ifPresent(login -> login.lendTo(browser, deadline));
        });
    }
}
