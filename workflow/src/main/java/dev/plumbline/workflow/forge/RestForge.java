package dev.plumbline.workflow.forge;

import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.process.Git;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What GitHub and Gitea have in common, which is most of their REST APIs. */
abstract sealed class RestForge implements Forge permits GitHubForge, GiteaForge {
    private static final int LONGEST_TITLE = 255;

    private final Config.Repo config;
    private final Git git;
    private final ApiClient.Dialect dialect;
    private final Consumer<Duration> pause;
    private @Nullable HostedRepository site;
    private @Nullable ApiClient api;
    private @Nullable JsonNode repository;

    RestForge(Config.Repo config, Git git, ApiClient.Dialect dialect, Consumer<Duration> pause) {
        this.config = config;
        this.git = git;
        this.dialect = dialect;
        this.pause = pause;
    }

    static Optional<RestForge> of(Config.Repo config, Git git) {
        Consumer<Duration> pause = Deadline.unlimited(git.caller().cancellation())::pause;
        return switch (config.adapter()) {
            case LOCAL -> Optional.empty();
            case GITHUB -> Optional.of(new GitHubForge(config, git, pause));
            case GITEA -> Optional.of(new GiteaForge(config, git, pause));
        };
    }

    /** The pull requests in that state, {@code open} or {@code closed}, from a branch of that name; newest first. */
    abstract Stream<JsonNode> pullsFrom(String branch, String state);

    /** The fields that give a new pull request its title and make it a draft or not. */
    abstract Map<String, Object> heading(String title, boolean draft);

    /** The comments on lines, each of which names its review in {@code pull_request_review_id}. */
    abstract Stream<JsonNode> lineComments(PullRequest pull, List<JsonNode> reviews);

    /** The line of the file that a comment is on, or 0. */
    abstract int line(JsonNode comment);

    @Override
    public Optional<PullRequest> find(String branch) {
        return find(branch, "open").or(() -> find(branch, "closed"));
    }

    @Override
    public PullRequest open(String branch, String base, String title, String body, boolean draft) {
        Map<String, Object> fields = new HashMap<>(heading(title, draft));
        fields.putAll(Map.of("head", branch, "base", base, "body", body));
        // The host refuses a second one only toward the same base, so look before writing too.
        Optional<PullRequest> made = find(branch, "open");
        for (int failures = 0; made.isEmpty(); failures++) {
            try {
                return pullRequest(api().postOnce(path("/pulls"), fields));
            } catch (PlumbException e) {
                boolean unknown = e.has(ApiClient.UNAVAILABLE);
                if (unknown) {
                    api().backOff(failures);
                } else if (!e.has(ApiClient.REFUSED)) {
                    throw e;
                }
                made = find(branch, "open");
                if (made.isEmpty() && (!unknown || failures == ApiClient.RETRIES)) {
                    throw e;
                }
            }
        }
        return made.orElseThrow();
    }

    @Override
    public List<Comment> comments(PullRequest pull) {
        return oldestFirst(api().list(path("/issues/" + pull.number() + "/comments"))
                .map(each -> comment("", each, time(each, "created_at"), null)));
    }

    @Override
    public List<Comment> reviewComments(PullRequest pull) {
        List<JsonNode> reviews = api().list(path("/pulls/" + pull.number() + "/reviews"))
                .filter(review -> !review.path("state").asString("").matches("PENDING|REQUEST_REVIEW"))
                .toList();
        Map<String, Instant> submitted = new HashMap<>();
        reviews.forEach(review -> submitted.put(review.path("id").asString(""), time(review, "submitted_at")));
        Stream<Comment> texts = reviews.stream()
                .map(review -> comment("review-", review, time(review, "submitted_at"), null))
                .filter(text -> !text.body().isBlank());
        Stream<Comment> lines = lineComments(pull, reviews).flatMap(each -> {
            String review = each.path("pull_request_review_id").asString("");
            if (!review.isEmpty() && !submitted.containsKey(review)) {
                return Stream.empty();
            }
            // It may have been written long before its review was submitted, and nobody saw it until then.
            Instant shown =
                    Collections.max(List.of(time(each, "created_at"), submitted.getOrDefault(review, Instant.MIN)));
            String place = each.path("path").asString("") + (line(each) > 0 ? ":" + line(each) : "");
            return Stream.of(comment("line-", each, shown, place));
        });
        return oldestFirst(Stream.concat(texts, lines));
    }

    @Override
    public void comment(PullRequest pull, String body) {
        api().postOnce(path("/issues/" + pull.number() + "/comments"), Map.of("body", body));
    }

    @Override
    public boolean canWrite(String login) {
        return api().find(path("/collaborators/" + ApiClient.encode(login) + "/permission"))
                .filter(access -> grantsWrite(access.path("permission")))
                .isPresent();
    }

    /** GitHub's limit. Gitea has none that is as low. */
    @Override
    public int longestBody() {
        return 65_536;
    }

    @Override
    public Map<String, String> gitEnvironment() {
        return site().gitEnvironment(git.caller());
    }

    HostedRepository site() {
        if (site == null) {
            site = HostedRepository.of(config, git);
        }
        return site;
    }

    ApiClient api() {
        if (api == null) {
            api = new ApiClient(site(), git.caller(), dialect, pause);
        }
        return api;
    }

    /** Asked for first, because it tells the present name of a repository that was renamed or transferred. */
    JsonNode repository() {
        if (repository == null || repository.path("empty").asBoolean(false)) {
            JsonNode found = api().get("/repos/" + site().owner() + "/" + site().repo());
            if (!found.path("full_name").asString("").matches("[\\w.-]+/[\\w.-]+")) {
                throw api().unexpected("the repository has no name");
            }
            repository = found;
        }
        return repository;
    }

    boolean isEmpty() {
        return repository().path("empty").asBoolean(false);
    }

    static boolean grantsWrite(JsonNode permission) {
        return permission.asString("").matches("write|admin|owner");
    }

    String path(String below) {
        return "/repos/" + repository().path("full_name").asString() + below;
    }

    String page(String kind, String commit, String file) {
        return site().page() + "/" + kind + "/" + ApiClient.encode(commit) + "/"
                + ApiClient.encode(file).replace("%2F", "/");
    }

    PullRequest pullRequest(JsonNode json) {
        if (!json.path("number").isInt()) {
            throw api().unexpected("a pull request has no number");
        }
        State ended = json.hasNonNull("merged_at") ? State.MERGED : State.CLOSED;
        return new PullRequest(
                json.path("number").asInt(),
                json.path("html_url").asString(""),
                json.path("state").asString("").equals("open") ? State.OPEN : ended,
                json.path("draft").asBoolean(false),
                json.at("/base/ref").asString(""));
    }

    static String fitted(String title) {
        return title.substring(
                0, title.offsetByCodePoints(0, Math.min(LONGEST_TITLE, title.codePointCount(0, title.length()))));
    }

    private Optional<PullRequest> find(String branch, String state) {
        long own = repository().path("id").asLong(0);
        return pullsFrom(branch, state)
                .filter(pull -> pull.at("/head/repo/id").asLong(-1) == own)
                .findFirst()
                .map(this::pullRequest);
    }

    private Comment comment(String kind, JsonNode json, Instant created, @Nullable String place) {
        return new Comment(
                kind + json.path("id").asString(""),
                json.hasNonNull("user") ? json.at("/user/login").asString("") : "ghost",
                json.path("body").asString(""),
                created,
                json.hasNonNull("updated_at") && time(json, "updated_at").isAfter(created),
                place);
    }

    private Instant time(JsonNode json, String field) {
        try {
            return OffsetDateTime.parse(json.path(field).asString("")).toInstant();
        } catch (DateTimeParseException e) {
            throw api().unexpected(field + " is no time");
        }
    }

    /** A comment that arrives between two pages can make one appear on both. */
    private static List<Comment> oldestFirst(Stream<Comment> comments) {
        return comments.distinct()
                .sorted(Comparator.comparing(Comment::created))
                .toList();
    }
}
