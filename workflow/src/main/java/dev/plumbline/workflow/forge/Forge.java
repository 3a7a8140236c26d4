package dev.plumbline.workflow.forge;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.process.Git;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The host of a repository's pull requests. Every failure is a {@link PlumbException} with a {@code FORGE_} code. */
public interface Forge {
    /** Empty for {@code repo.adapter: local}. Reads no token and sends nothing until a method needs to. */
    static Optional<Forge> of(Config.Repo config, Git git) {
        return RestForge.of(config, git).map(Forge.class::cast);
    }

    enum State {
        OPEN,
        MERGED,
        CLOSED
    }

    record PullRequest(int number, String url, State state, boolean draft, String base) {}

    /**
     * What someone wrote on a pull request.
     *
     * @param id unique among the comments and review comments of a pull request
     * @param place {@code file:line}, for a review's comment on a line
     */
    record Comment(
            String id,
            String author,
            String body,
            Instant created,
            boolean edited,
            @Nullable String place) {}

    /** The open one from that branch of this repository, never a fork's; else the latest closed or merged one. */
    Optional<PullRequest> find(String branch);

    /** Never makes a second one: after a lost response or "already exists", it finds the one that was made. */
    PullRequest open(String branch, String base, String title, String body, boolean draft);

    PullRequest update(PullRequest pull, String title, String body, boolean draft);

    /** The conversation, oldest first. */
    List<Comment> comments(PullRequest pull);

    /** The texts of submitted reviews and their comments on lines, oldest first. */
    List<Comment> reviewComments(PullRequest pull);

    /** Is not sent again after a lost response, so look for your own marker among the comments first. */
    void comment(PullRequest pull, String body);

    boolean canWrite(String login);

    /** A page for people. */
    String fileUrl(String commit, String path);

    /** For an image in a pull request's text, also in a private repository. */
    String imageUrl(String commit, String path);

    /** In characters, for a pull request's text and for a comment. */
    int longestBody();

    /** Variables under which git fetches and pushes with the token. Empty with no token, or a remote over SSH. */
    Map<String, String> gitEnvironment();
}
