package dev.plumbline.workflow.forge;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.process.Git;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Gitea, where a draft is a pull request whose title starts with a certain word. */
final class GiteaForge extends RestForge {
    private static final ApiClient.Dialect DIALECT = new ApiClient.Dialect(
            Map.of("Accept", "application/json"),
            "limit=50",
            "It needs the scopes write:repository and write:issue, and its user needs write access to the repository.");

    /** Gitea cannot search by branch, and a long history takes minutes to list. */
    private static final int CLOSED_PULLS_SEARCHED = 500;

    GiteaForge(Config.Repo config, Git git, Consumer<Duration> pause) {
        super(config, git, DIALECT, pause);
    }

    @Override
    public PullRequest update(PullRequest pull, String title, String body, boolean draft) {
        return pullRequest(api().send(
                        "PATCH", path("/pulls/" + pull.number()), Map.of("title", title(title, draft), "body", body)));
    }

    /** Gitea calls a repository empty for a moment after its first push, and has no pull requests in it until then. */
    @Override
    public PullRequest open(String branch, String base, String title, String body, boolean draft) {
        for (int waits = 0; waits < ApiClient.RETRIES && isEmpty(); waits++) {
            api().backOff(waits);
        }
        return super.open(branch, base, title, body, draft);
    }

    /**
     * Gitea tells a user's permission only to an administrator, and leaves out what a team grants. Anyone may ask who
     * can be assigned: those are the writers, and the members of teams that only read.
     */
    @Override
    public boolean canWrite(String login) {
        if (api().get(path("/assignees"))
                .valueStream()
                .noneMatch(user -> user.path("login").asString("").equalsIgnoreCase(login))) {
            return false;
        }
        List<JsonNode> teams = teams();
        try {
            return teams.stream().allMatch(GiteaForge::writes)
                    || super.canWrite(login)
                    || teams.stream()
                            .filter(GiteaForge::writes)
                            .anyMatch(team -> api().find("/teams/"
                                            + team.path("id").asLong(0) + "/members/" + ApiClient.encode(login))
                                    .isPresent());
        } catch (PlumbException e) {
            if (!e.has(ApiClient.FORBIDDEN)) {
                throw e;
            }
            throw new PlumbException(
                    ApiClient.FORBIDDEN,
                    "A team may only read " + site().page() + ", and Gitea does not tell this token whether " + login
                            + " may write.",
                    "Make the token's user an owner of the organization, and give the token the scope read:organization.");
        }
    }

    private List<JsonNode> teams() {
        try {
            return api().get(path("/teams")).valueStream().toList();
        } catch (PlumbException e) {
            // The answer for a repository that belongs to a person.
            if (e.has(ApiClient.REFUSED)) {
                return List.of();
            }
            throw e;
        }
    }

    private static boolean writes(JsonNode team) {
        return team.path("permission").asString("").matches("admin|owner")
                || grantsWrite(team.at("/units_map/repo.code"));
    }

    @Override
    public String fileUrl(String commit, String path) {
        return page("src/commit", commit, path);
    }

    @Override
    public String imageUrl(String commit, String path) {
        return page("media/commit", commit, path);
    }

    /** By label, because the ref of a deleted branch is {@code refs/pull/N/head}. */
    @Override
    Stream<JsonNode> pullsFrom(String branch, String state) {
        if (isEmpty()) {
            return Stream.empty();
        }
        return api().list(path("/pulls?state=" + state))
                .limit(state.equals("open") ? Long.MAX_VALUE : CLOSED_PULLS_SEARCHED)
                .filter(pull -> pull.at("/head/label").asString("").equals(branch));
    }

    @Override
    Map<String, Object> heading(String title, boolean draft) {
        return Map.of("title", title(title, draft));
    }

    @Override
    Stream<JsonNode> lineComments(PullRequest pull, List<JsonNode> reviews) {
        return reviews.stream()
                .filter(review -> review.path("comments_count").asInt(0) > 0)
                .map(review -> "/pulls/" + pull.number() + "/reviews/"
                        + review.path("id").asLong(0) + "/comments")
                .flatMap(below -> api().get(path(below)).valueStream());
    }

    /** One of the two is 0: the original one counts in the old file. */
    @Override
    int line(JsonNode comment) {
        return Math.max(
                comment.path("position").asInt(0),
                comment.path("original_position").asInt(0));
    }

    private static String title(String title, boolean draft) {
        return fitted((draft ? "WIP: " : "") + title.replaceFirst("(?i)^(?:\\s*(?:WIP:|\\[WIP]))*+\\s*", ""));
    }
}
