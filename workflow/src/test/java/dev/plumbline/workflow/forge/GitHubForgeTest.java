package dev.plumbline.workflow.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.plumbline.core.Caller;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.forge.Forge.Comment;
import dev.plumbline.workflow.forge.Forge.PullRequest;
import dev.plumbline.workflow.forge.Forge.State;
import dev.plumbline.workflow.forge.GitHubDescription.Traffic;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class GitHubForgeTest {
    private static final List<Traffic> ALL_TRAFFIC = new ArrayList<>();
    private static final Config.Repo CONFIG = ConfigFile.parse(
                    "repo: {adapter: github, github: {owner: acme, repo: shop}}")
            .repo();
    private static final String REPOSITORY = "{'id': 5, 'full_name': 'acme/shop', 'owner': {'login': 'acme'}}";
    private static final String OPEN_PULLS = "GET /pulls\\?state=open&head=acme%3Aplumb%2Fa&.*";
    private static final PullRequest DRAFT = new PullRequest(7, "https://github.example/7", State.OPEN, true, "main");

    private final ScriptedGitHub github = new ScriptedGitHub();
    private final List<Long> pauses = new ArrayList<>();
    private Git git;
    private Forge forge;

    @BeforeEach
    void connect(@TempDir Path folder) {
        git = new Git(Caller.silent(
                folder,
                Map.of(
                        "PATH", System.getenv("PATH"),
                        "GH_ENTERPRISE_TOKEN", ScriptedGitHub.TOKEN + "\r\n",
                        "PLUMB_REPO_API_URL", github.apiUrl())));
        forge = new GitHubForge(CONFIG, git, wait -> pauses.add(wait.toSeconds()));
    }

    @AfterEach
    void disconnect() {
        ALL_TRAFFIC.addAll(github.traffic());
        github.close();
    }

    @AfterAll
    static void everyRequestAndAnswerIsAsGitHubDescribesIt() {
        assertThat(GitHubDescription.faults(ALL_TRAFFIC)).isEmpty();
    }

    private ScriptedGitHub repository() {
        return github.answer("GET /repos/acme/shop", 200, REPOSITORY);
    }

    private static String pull(int repository, String more) {
        return "{'number': 7, 'node_id': 'PR_7', 'html_url': 'https://github.example/7', 'state': 'open', 'draft': true,"
                + " 'base': {'ref': 'main'}, 'head': {'ref': 'plumb/a', 'repo': {'id': " + repository + "}}" + more
                + "}";
    }

    private static String comment(int id, int second, int editedAt, String more) {
        return "{'id': %d, 'body': 'text %d', 'user': {'login': 'dev'}, 'created_at': '%s', 'updated_at': '%s'%s}"
                .formatted(id, id, Instant.ofEpochSecond(second), Instant.ofEpochSecond(editedAt), more);
    }

    private PullRequest open() {
        return forge.open("plumb/a", "main", "Title", "Text", true);
    }

    @Test
    void theValidationNoticesWrongRequestsAndAnswers() {
        JsonNode query = Json.parse("{\"query\": \"mutation { markPullRequestReady { clientMutationId } }\"}");
        assertThat(GitHubDescription.faults(List.of(
                        new Traffic(
                                "GET",
                                "/repos/{owner}/{repo}/pulls",
                                "limit=5&state=merged",
                                null,
                                200,
                                Json.parse("[{}]")),
                        new Traffic(
                                "PATCH",
                                "/repos/{owner}/{repo}/pulls/{pull_number}",
                                "",
                                Json.parse("{\"draft\": true}"),
                                201,
                                null),
                        new Traffic("POST", "/graphql", "", query, 200, Json.object()))))
                .hasSize(6);
    }

    @Test
    void aForksPullRequestIsPassedOverAndAMergedOneIsFound() {
        repository()
                .answer(OPEN_PULLS, 200, "[" + pull(6, "") + "]")
                .answer(
                        "GET /pulls\\?state=closed.*",
                        200,
                        "[" + pull(5, ", 'state': 'closed', 'merged_at': '2026-01-01T00:00:00Z'") + "]");

        assertThat(forge.find("plumb/a").orElseThrow().state()).isEqualTo(State.MERGED);
    }

    @ParameterizedTest
    @ValueSource(ints = {ScriptedGitHub.LOST, 502, 422})
    void aPullRequestThatWasMadeDespiteAFailureIsFound(int status) {
        repository()
                .answer(OPEN_PULLS, 200, "[]")
                .answer(
                        "POST /pulls",
                        status,
                        "{'message': 'Validation Failed', 'errors': [{'code': 'custom', 'message': 'It already exists'}]}")
                .answer(OPEN_PULLS, 200, "[" + pull(5, "") + "]");

        assertThat(open()).isEqualTo(DRAFT);
    }

    @Test
    void onlyAPullRequestThatWasNotMadeIsSentAgainAndARefusalKeepsItsWords() {
        repository()
                .answer(OPEN_PULLS, 200, "[]")
                .answer("POST /pulls", 503, "<html>")
                .answer(OPEN_PULLS, 200, "[]")
                .answer("POST /pulls", 201, pull(5, ""))
                .answer(OPEN_PULLS, 200, "[]")
                .answer(
                        "POST /pulls",
                        422,
                        "{'message': 'Validation Failed', 'errors': [{'field': 'base', 'code': 'invalid'}]}")
                .answer(OPEN_PULLS, 200, "[]");

        assertThat(open()).isEqualTo(DRAFT);
        assertThat(github.traffic().getLast().request())
                .isEqualTo(Json.MAPPER.valueToTree(
                        Map.of("head", "plumb/a", "base", "main", "title", "Title", "body", "Text", "draft", true)));
        assertThatThrownBy(this::open).hasMessageContainingAll("FORGE_REFUSED", "Validation Failed: base invalid");
    }

    @Test
    void aDraftIsChangedBothWaysThroughGraphQlAndOnlyIfNeeded() {
        repository()
                .answer("PATCH /pulls/7", 200, pull(5, ""))
                .answer("PATCH /pulls/7", 200, pull(5, ""))
                .answer(
                        "POST /api/graphql",
                        200,
                        "{'errors': [{'type': 'RATE_LIMITED', 'message': 'API rate limit exceeded'}]}")
                .answer(
                        "POST /api/graphql",
                        200,
                        "{'data': {'markPullRequestReadyForReview': {'pullRequest': {'isDraft': false}}}}")
                .answer("PATCH /pulls/7", 200, pull(5, ", 'draft': false"))
                .answer(
                        "POST /api/graphql",
                        200,
                        "{'data': {'convertPullRequestToDraft': {'pullRequest': {'isDraft': true}}}}")
                .answer("PATCH /pulls/7", 200, pull(5, ""))
                .answer(
                        "POST /api/graphql",
                        200,
                        "{'errors': [{'type': 'FORBIDDEN', 'message': 'Resource not accessible'}]}");

        assertThat(forge.update(DRAFT, "Title", "Text", true)).isEqualTo(DRAFT);
        assertThat(forge.update(DRAFT, "Title", "Text", false).draft()).isFalse();
        assertThat(forge.update(DRAFT, "Title", "Text", true)).isEqualTo(DRAFT);
        assertThatThrownBy(() -> forge.update(DRAFT, "Title", "Text", false))
                .hasMessageContainingAll("FORGE_FORBIDDEN", "not accessible");
    }

    @Test
    void pagesAreAskedOfTheSameHostWhereverALinkLeads() {
        try (var other = new ScriptedGitHub()) {
            repository()
                    .answer(
                            "GET /issues/7/comments\\?per_page=100&page=1",
                            200,
                            "[" + comment(1, 1, 1, "") + "]",
                            "Link: <" + other.apiUrl() + "/x?page=2>; rel=\"next\"")
                    .answer(
                            "GET /issues/7/comments\\?per_page=100&page=2",
                            200,
                            "[" + comment(1, 1, 1, "") + "," + comment(2, 2, 3, ", 'user': null") + "]",
                            "Link: <" + other.apiUrl() + "/x?page=1>; rel=\"prev\"");

            assertThat(forge.comments(DRAFT))
                    .containsExactly(
                            new Comment("1", "dev", "text 1", Instant.ofEpochSecond(1), false, null),
                            new Comment("2", "ghost", "text 2", Instant.ofEpochSecond(2), true, null));
        }
    }

    @Test
    void reviewCommentsDateFromTheirSubmissionAndPendingOnesAreLeftOut() {
        repository()
                .answer("GET /pulls/7/reviews.*", 200, """
                        [{'id': 1, 'state': 'CHANGES_REQUESTED', 'body': 'Two things', 'submitted_at': '1970-01-01T00:00:09Z'},
                         {'id': 2, 'state': 'APPROVED', 'body': '', 'submitted_at': '1970-01-01T00:00:10Z'},
                         {'id': 3, 'state': 'PENDING', 'body': 'Unsent'}]""")
                .answer(
                        "GET /pulls/7/comments.*",
                        200,
                        "["
                                + String.join(
                                        ",",
                                        comment(
                                                1,
                                                1,
                                                9,
                                                ", 'pull_request_review_id': 1, 'path': 'a.js', 'line': 4, 'original_line': 3"),
                                        comment(
                                                2,
                                                2,
                                                20,
                                                ", 'pull_request_review_id': 1, 'path': 'b.js', 'original_line': 3"),
                                        comment(3, 3, 3, ", 'pull_request_review_id': 3, 'path': 'c.js'"))
                                + "]");

        assertThat(forge.reviewComments(DRAFT))
                .allMatch(comment -> comment.created().getEpochSecond() == 9)
                .extracting(Comment::id, Comment::place, Comment::edited)
                .containsExactly(
                        tuple("review-1", null, false),
                        tuple("line-1", "a.js:4", false),
                        tuple("line-2", "b.js:3", true));
    }

    @Test
    void onlyWritersAndAdministratorsCanWrite() {
        repository();
        Stream.of("admin", "write", "read", "none")
                .forEach(permission -> github.answer(
                        "GET /collaborators/" + permission + "/permission",
                        200,
                        "{'permission': '" + permission + "'}"));
        github.answer("GET /collaborators/app%5Bbot%5D/permission", 404, "{'message': 'Not a user'}");

        assertThat(Stream.of("admin", "write", "read", "none", "app[bot]").filter(forge::canWrite))
                .containsExactly("admin", "write");
    }

    @Test
    void aCommentIsSentAgainAfterARateLimitButNotAfterAServersFailure() {
        repository()
                .answer(
                        "POST /issues/7/comments",
                        403,
                        "{'message': 'You have exceeded a secondary rate limit'}",
                        "Retry-After: 7")
                .answer("POST /issues/7/comments", 403, "{'message': 'You have exceeded a secondary rate limit'}")
                .answer("POST /issues/7/comments", 201, comment(1, 1, 1, ""))
                .answer("POST /issues/7/comments", 502, "");

        forge.comment(DRAFT, "Text");
        assertThatThrownBy(() -> forge.comment(DRAFT, "Text")).hasMessageContaining("FORGE_UNAVAILABLE");
        assertThat(pauses).containsExactly(7L, 120L);
    }

    @Test
    void aSpentLimitIsWaitedOutOnlyIfItEndsSoon() {
        for (int seconds : List.of(200, 3000)) {
            github.answer(
                    "GET /repos/acme/shop",
                    403,
                    "{'message': 'API rate limit exceeded'}",
                    "X-RateLimit-Remaining: 0",
                    "X-RateLimit-Reset: " + (Instant.now().getEpochSecond() + seconds));
        }

        assertThatThrownBy(() -> forge.find("a")).hasMessageContaining("FORGE_RATE_LIMITED");
        assertThat(pauses).singleElement().matches(seconds -> seconds > 140 && seconds <= 201);
    }

    @Test
    void aReadIsTriedFourTimes() {
        Stream.of(500, 502, 503, 504).forEach(status -> github.answer("GET /repos/acme/shop", status, ""));

        assertThatThrownBy(() -> forge.find("a")).hasMessageContainingAll("FORGE_UNAVAILABLE", "504");
        assertThat(pauses).containsExactly(1L, 2L, 4L);
    }

    @Test
    void aTransferredRepositoryIsFollowedButNotToAnotherHost() {
        try (var other = new ScriptedGitHub()) {
            github.answer(
                            "GET /repos/acme/shop",
                            301,
                            "{'message': 'Moved'}",
                            "Location: " + github.apiUrl() + "/repositories/5")
                    .answer("GET /repositories/5", 200, REPOSITORY.replace("acme", "corp"))
                    .answer("GET /repos/corp/shop/pulls\\?state=open&head=corp%3A.*", 200, "[" + pull(5, "") + "]")
                    .answer("POST /issues/7/comments", 307, "", "Location: /api/v3/repositories/5/issues/7/comments")
                    .answer("POST /repositories/5/issues/7/comments", 307, "", "Location: " + other.apiUrl());

            assertThat(forge.find("plumb/a")).contains(DRAFT);
            assertThatThrownBy(() -> forge.comment(DRAFT, "Text")).hasMessageContaining("FORGE_HOST_UNTRUSTED");
        }
    }

    @ParameterizedTest
    @CsvSource({"401, FORGE_TOKEN_INVALID", "403, FORGE_FORBIDDEN", "404, FORGE_NOT_FOUND"})
    void anErrorNamesTheTokensVariableAndNeverItsValue(int status, String code) {
        github.answer("GET /repos/acme/shop", status, "{'message': 'Refused " + ScriptedGitHub.TOKEN + "'}");

        assertThatThrownBy(() -> forge.find("a"))
                .hasMessageContainingAll(code, "GH_ENTERPRISE_TOKEN", "Refused")
                .hasMessageNotContaining(ScriptedGitHub.TOKEN);
    }

    @Test
    void aSignInPageIsNotTakenForAnAnswer() {
        github.answer("GET /repos/acme/shop", 200, "<html>Sign in</html>");

        assertThatThrownBy(() -> forge.find("a")).hasMessageContaining("FORGE_ANSWER_INVALID");
    }

    @Test
    void theDoctorTellsAReadersTokenFromAnAppsToken() {
        for (boolean pull : List.of(false, true)) {
            github.answer(
                    "GET /repos/acme/shop",
                    200,
                    "{'permissions': {'push': false, 'pull': " + pull + "}, " + REPOSITORY.substring(1));
        }

        assertThat(HostAccess.describe(CONFIG, git)).endsWith("/acme/shop, with GH_ENTERPRISE_TOKEN");
        assertThatThrownBy(() -> HostAccess.describe(CONFIG, git))
                .hasMessageContainingAll("FORGE_FORBIDDEN", "only read");
    }
}
