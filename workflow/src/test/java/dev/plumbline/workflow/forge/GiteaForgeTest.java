package dev.plumbline.workflow.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Digest;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.forge.Forge.Comment;
import dev.plumbline.workflow.forge.Forge.PullRequest;
import dev.plumbline.workflow.forge.Forge.State;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GiteaForgeTest {
    private static final Gitea GITEA = Gitea.shared();
    private static final Gitea.User OWNER = GITEA.user("owner");
    private static final Gitea.User BOT = GITEA.user("bot");
    private static final Gitea.User READER = GITEA.user("reader");
    private static final Gitea.User OUTSIDER = GITEA.user("outsider");
    private static final Config.Repo CONFIG =
            ConfigFile.parse("repo: {adapter: gitea}").repo();

    @TempDir
    Path folder;

    private Git git(String token) {
        return new Git(Caller.silent(
                folder, Map.of("PATH", System.getenv("PATH"), "HOME", folder.toString(), "GITEA_TOKEN", token)));
    }

    private Forge forge(Gitea.User user) {
        return new GiteaForge(
                CONFIG, git(user.token()), wait -> Deadline.after(wait).pause(wait.dividedBy(4)));
    }

    /** With main and the branches pushed by the bot, through nothing but the adapter's variables. */
    private Gitea.Repository push(Gitea.Repository repository, String... branches) {
        repository.grant(BOT, Gitea.Access.WRITE).grant(READER, Gitea.Access.READ);
        Git git = git(BOT.token());
        git.run("init", "-q", "-b", "main");
        git.run("config", "user.name", "Test");
        git.run("config", "user.email", "test@example.com");
        git.run("config", "--global", "credential.helper", "store");
        git.run("remote", "add", "origin", repository.cloneUrl());
        git.run("commit", "-q", "--allow-empty", "-m", "Start");
        git.run("checkout", "-q", "--detach");
        AtomicFiles.write(folder.resolve("src/a #1.txt"), "one\ntwo\n");
        git.run("add", "src");
        git.run("commit", "-q", "-m", "Work");
        Stream.of(branches).forEach(branch -> git.run("branch", branch));
        new Git(git.caller().with(forge(BOT).gitEnvironment())).run("push", "-q", "origin", "--all");
        return repository;
    }

    @Test
    void aDraftIsOpenedOnceMarkedReadyAndFoundAfterItsMergeAndTheDeletionOfItsBranch() {
        var repository = push(GITEA.repository(OWNER, true), "plumb/a");
        Forge forge = forge(BOT);
        assertThat(forge.find("plumb/a")).isEmpty();

        PullRequest pull = forge.open("plumb/a", "main", "Add a cart", "Text", true);

        assertThat(pull)
                .isEqualTo(new PullRequest(
                        1, GITEA.url() + "/" + repository.name() + "/pulls/1", State.OPEN, true, "main"));
        assertThat(forge.open("plumb/a", "main", "Again", "Text", true)).isEqualTo(pull);
        assertThat(forge.update(pull, "[wip] " + "é".repeat(300), "Text", false).draft())
                .isFalse();
        assertThat(forge.update(pull, "Add a cart", "Text", true).draft()).isTrue();
        String longest = "字😀é".repeat(forge.longestBody() / 4);
        forge.update(pull, "Add a cart", longest, false);
        assertThat(repository.pulls()).singleElement().satisfies(json -> {
            assertThat(json.path("title").asString()).isEqualTo("Add a cart");
            assertThat(Digest.of(json.path("body").asString())).isEqualTo(Digest.of(longest));
        });

        repository.merge(1);
        repository.call(OWNER, "DELETE", "/branches/plumb/a", Map.of());
        assertThat(forge.find("plumb/a").orElseThrow().state()).isEqualTo(State.MERGED);
    }

    @Test
    void findingReadsAllPagesPrefersTheOpenOneAndPassesOverForks() {
        var repository = push(GITEA.repository(OWNER, false), "a", "b", "c", "d", "e");
        Forge forge = forge(BOT);
        repository.close(forge.open("a", "main", "First", "", false).number());
        assertThat(forge.find("a").orElseThrow().state()).isEqualTo(State.CLOSED);
        Stream.of("a", "b", "c", "d").forEach(branch -> forge.open(branch, "main", branch, "", false));
        repository.call(OUTSIDER, "POST", "/forks", Map.of());
        repository.call(
                OUTSIDER, "POST", "/pulls", Map.of("head", OUTSIDER.login() + ":e", "base", "main", "title", "Fork"));

        assertThat(forge.find("a").orElseThrow().number()).isEqualTo(2);
        assertThat(forge.find("e")).isEmpty();
    }

    @Test
    void aLostResponseLeavesOnePullRequestAndOneComment() {
        var repository = push(GITEA.repository(OWNER, true), "a");
        try (var proxy = new LossyProxy(GITEA.url())) {
            git("").run("remote", "set-url", "origin", repository.cloneUrl().replace(GITEA.url(), proxy.url()));
            Forge forge = forge(BOT);
            new Git(git("").caller().with(forge.gitEnvironment())).run("fetch", "-q");
            proxy.drop(1, "POST .+/pulls");
            PullRequest pull = forge.open("a", "main", "Title", "", true);
            proxy.drop(1);
            assertThatThrownBy(() -> forge.comment(pull, "Once")).hasMessageContaining("FORGE_UNAVAILABLE");
            proxy.drop(1);
            assertThat(forge.update(pull, "Title", "", false).draft()).isFalse();

            assertThat(proxy.lost()).hasSize(3);
            assertThat(repository.pulls()).hasSize(1);
            assertThat(repository.comments(1)).containsExactly("Once");
        }
    }

    @Test
    void commentsAndSubmittedReviewsComeOldestFirstFromAllPages() {
        var repository = push(GITEA.repository(OWNER, false), "a");
        Forge forge = forge(BOT);
        PullRequest pull = forge.open("a", "main", "Title", "", false);
        forge.comment(pull, "1");
        long second = repository.comment(OWNER, 1, "2");
        Stream.of("3", "4").forEach(text -> repository.comment(OUTSIDER, 1, text));
        Stream.of("a", "b", "c").forEach(text -> repository.review(READER, 1, text, Map.of()));
        repository.review(OWNER, 1, "REQUEST_CHANGES", "d", Map.of("src/a #1.txt:2", "Why two?"));
        repository.review(BOT, 1, "PENDING", "Unsent", Map.of("src/a #1.txt:1", "Unsent too"));
        repository.edit(OWNER, second, "two");

        assertThat(forge.comments(pull))
                .extracting(Comment::author, Comment::body, Comment::edited)
                .containsExactly(
                        tuple(BOT.login(), "1", false),
                        tuple(OWNER.login(), "two", true),
                        tuple(OUTSIDER.login(), "3", false),
                        tuple(OUTSIDER.login(), "4", false));
        assertThat(forge.reviewComments(pull))
                .extracting(Comment::body, Comment::place)
                .containsExactly(
                        tuple("a", null),
                        tuple("b", null),
                        tuple("c", null),
                        tuple("d", null),
                        tuple("Why two?", "src/a #1.txt:2"));
    }

    @Test
    void writersAreKnownToAnAdministratorsTokenAndToAWritersToken() {
        push(GITEA.repository(OWNER, false));
        for (Gitea.User asking : List.of(OWNER, BOT)) {
            assertThat(Stream.of(OWNER.login(), BOT.login(), READER.login(), OUTSIDER.login(), "nobody[bot]")
                            .filter(forge(asking)::canWrite))
                    .containsExactly(OWNER.login(), BOT.login());
        }
    }

    @Test
    void aTeamThatOnlyReadsIsNeverTakenForWriters() {
        String organization = OWNER.login() + "-org";
        GITEA.call(OWNER, "POST", "/orgs", Map.of("username", organization));
        var repository = push(GITEA.repository(OWNER, "/orgs/" + organization + "/repos", true));
        Gitea.User developer = GITEA.user("developer");
        Map.of("read", OUTSIDER, "write", developer).forEach((access, member) -> {
            var units = Map.of("repo.code", access, "repo.pulls", access, "repo.issues", "write");
            var fields = Map.of("name", access, "units_map", units);
            long team = GITEA.call(OWNER, "POST", "/orgs/" + organization + "/teams", fields)
                    .path("id")
                    .asLong();
            GITEA.call(OWNER, "PUT", "/teams/" + team + "/members/" + member.login(), Map.of());
            repository.call(OWNER, "PUT", "/teams/" + access, Map.of());
        });

        assertThatThrownBy(() -> forge(BOT).canWrite(OUTSIDER.login()))
                .hasMessageContainingAll("FORGE_FORBIDDEN", "owner of the organization");
        assertThat(Stream.of(OWNER, BOT, READER, OUTSIDER, developer)
                        .filter(user -> forge(OWNER).canWrite(user.login())))
                .containsExactly(OWNER, BOT, developer);

        repository.call(OWNER, "DELETE", "/teams/read", Map.of());
        assertThat(Stream.of(OWNER, BOT, READER, OUTSIDER, developer)
                        .filter(user -> forge(BOT).canWrite(user.login())))
                .containsExactly(OWNER, BOT, developer);
    }

    @Test
    void aRenamedRepositoryIsFollowedAndItsLinksLeadToTheFile() throws Exception {
        var repository = push(GITEA.repository(OWNER, false), "a", "b");
        forge(BOT).open("b", "main", "Before", "", false);
        repository.call(OWNER, "PATCH", "", Map.of("name", "renamed"));
        Forge forge = forge(BOT);
        assertThat(forge.open("a", "main", "Title", "", false).url()).endsWith("/renamed/pulls/2");

        String commit = git("").run("rev-parse", "HEAD");
        try (var browser = HttpClient.newBuilder()
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build()) {
            for (String url : List.of(forge.fileUrl(commit, "src/a #1.txt"), forge.imageUrl(commit, "src/a #1.txt"))) {
                var page = browser.send(
                        HttpRequest.newBuilder(URI.create(url)).build(), HttpResponse.BodyHandlers.ofString());
                assertThat(page.statusCode()).as(url).isEqualTo(200);
                assertThat(page.body()).contains("two");
            }
        }
    }

    @Test
    void refusalsNameTheirCauseAndTheTokenIsStoredNowhere() {
        push(GITEA.repository(OWNER, true), "a");

        assertThatThrownBy(() -> forge(new Gitea.User("", "")).find("a"))
                .hasMessageContainingAll("FORGE_TOKEN_MISSING", "GITEA_TOKEN");
        assertThatThrownBy(() -> forge(new Gitea.User("", "made-up-token")).find("a"))
                .hasMessageContaining("FORGE_TOKEN_INVALID")
                .hasMessageNotContaining("made-up-token");
        assertThatThrownBy(() -> forge(OUTSIDER).find("a")).hasMessageContaining("FORGE_NOT_FOUND");
        assertThatThrownBy(() -> forge(BOT).open("unpushed", "main", "Title", "", false))
                .hasMessageContaining("pushed");
        assertThat(folder.resolve(".git-credentials")).doesNotExist();
        assertThat(folder.resolve(".git/config")).content().doesNotContain(BOT.token());
    }
}
