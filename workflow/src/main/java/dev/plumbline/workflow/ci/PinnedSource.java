package dev.plumbline.workflow.ci;

import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.forge.RemoteUrl;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where CI gets Plumbline. Both parts are safe to write into YAML, a Dockerfile and a shell's word as they are. */
record PinnedSource(String url, String commit) {
    private static final String UNKNOWN = "CI_SOURCE_UNKNOWN";

    /** What is not given is read from the checkout that this program runs from. */
    static PinnedSource of(@Nullable String url, @Nullable String commit, Caller caller, List<String> notes) {
        Optional<Git> own = caller.variable("PLUMB_LAUNCHER")
                .map(launcher -> Path.of(launcher).getParent())
                .filter(checkout -> Files.exists(checkout.resolve(".git")))
                .map(checkout -> new Git(caller.in(checkout)));
        String address = Optional.ofNullable(url)
                .or(() -> own.flatMap(git -> git.ask("remote", "get-url", "origin"))
                        .flatMap(RemoteUrl::parse)
                        .map(RemoteUrl::withoutCredentials))
                .orElseThrow(() -> PlumbException.usage(
                        UNKNOWN,
                        "CI builds Plumbline from a git URL, and the checkout that plumb runs from has no origin on a server.",
                        "Push Plumbline to a repository that CI can read, and give its URL with --source."));
        if (!address.matches("(?:https?|file)://[\\w.~:/%+-]+")) {
            throw PlumbException.usage(
                    UNKNOWN,
                    "--source is no URL that CI can fetch, or it holds a user name or a password.",
                    "Give one like https://HOST/OWNER/plumbline.git.");
        }
        if (commit != null && !commit.matches("[0-9a-f]{40}")) {
            throw PlumbException.usage(
                    UNKNOWN,
                    "--commit is not a whole commit id, and a branch or a tag can move.",
                    "Give all 40 digits.");
        }
        return new PinnedSource(address, commit != null ? commit : head(own, notes));
    }

    private static String head(Optional<Git> own, List<String> notes) {
        String head = own.flatMap(git -> git.ask("rev-parse", "--verify", "HEAD"))
                .orElseThrow(() -> PlumbException.usage(
                        UNKNOWN, "This plumb does not run from a git checkout.", "Name a commit of it with --commit."));
        if (own.orElseThrow().run("branch", "--remotes", "--contains", head).isEmpty()) {
            notes.add("Plumbline's commit " + head.substring(0, 7)
                    + " is on no remote branch. Push it, or CI cannot fetch it.");
        }
        return head;
    }
}
