package dev.plumbline.workflow.forge;

import dev.plumbline.core.config.Config;
import dev.plumbline.core.process.Git;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** GitHub, Enterprise Cloud and Enterprise Server. */
final class GitHubForge extends RestForge {
    private static final ApiClient.Dialect DIALECT = new ApiClient.Dialect(
            Map.of("Accept", "application/vnd.github+json", "X-GitHub-ApiClient-Version", "2022-11-28"),
            "per_page=100",
            "It needs write access to contents and pull requests. For a workflow's own token, also turn on"
                    + " 'Allow GitHub Actions to create and approve pull requests' in the repository's settings.");

    GitHubForge(Config.Repo config, Git git, Consumer<Duration> pause) {
        super(config, git, DIALECT, pause);
    }

    @Override
    public PullRequest update(PullRequest pull, String title, String body, boolean draft) {
        JsonNode json =
                api().send("PATCH", path("/pulls/" + pull.number()), Map.of("title", fitted(title), "body", body));
        PullRequest now = pullRequest(json);
        if (now.draft() == draft || now.state() != State.OPEN) {
            return now;
        }
        return new PullRequest(
                now.number(),
                now.url(),
                now.state(),
                setDraft(json.path("node_id").asString(""), draft),
                now.base());
    }

    @Override
    public String fileUrl(String commit, String path) {
        return page("blob", commit, path);
    }

    /** Not the host of raw files, which does not know the reader's session. */
    @Override
    public String imageUrl(String commit, String path) {
        return fileUrl(commit, path) + "?raw=true";
    }

    @Override
    Stream<JsonNode> pullsFrom(String branch, String state) {
        String head = repository().at("/owner/login").asString("") + ":" + branch;
        return api().list(path(
                        "/pulls?state=" + state + "&head=" + ApiClient.encode(head) + "&sort=created&direction=desc"))
                .filter(pull -> pull.at("/head/ref").asString("").equals(branch));
    }

    @Override
    Map<String, Object> heading(String title, boolean draft) {
        return Map.of("title", fitted(title), "draft", draft);
    }

    @Override
    Stream<JsonNode> lineComments(PullRequest pull, List<JsonNode> reviews) {
        return api().list(path("/pulls/" + pull.number() + "/comments"));
    }

    /** A comment on a line that has changed since has only its original one. */
    @Override
    int line(JsonNode comment) {
        return comment.path(comment.hasNonNull("line") ? "line" : "original_line")
                .asInt(0);
    }

    /** REST cannot do this. Gives what the pull request is afterwards. */
    private boolean setDraft(String id, boolean draft) {
        String mutation = draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
        String query =
                "mutation($id: ID!) { " + mutation + "(input: {pullRequestId: $id}) { pullRequest { isDraft } } }";
        // Enterprise Server has it beside /api/v3.
        String endpoint = site().api().getPath().endsWith("/v3") ? "/../graphql" : "/graphql";
        JsonNode isDraft = api().send("POST", endpoint, Map.of("query", query, "variables", Map.of("id", id)))
                .at("/data/" + mutation + "/pullRequest/isDraft");
        if (!isDraft.isBoolean()) {
            throw api().unexpected(mutation + " gave no pull request");
        }
        return isDraft.asBoolean();
    }
}
