package dev.plumbline.workflow.ci;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Caller;
import dev.plumbline.core.process.Program;
import dev.plumbline.workflow.forge.GitHubDescription;
import dev.plumbline.workflow.forge.ScriptedGitHub;
import dev.plumbline.workflow.knowledge.Repo;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shell steps of the generated workflow, with a plumb that only says how it was called. */
class WorkflowStepsTest {
    private static final List<GitHubDescription.Traffic> ALL_TRAFFIC = new ArrayList<>();
    private static final String HOSTILE = "Add a \"cart\"; $(touch owned) `touch owned`\nnow";
    private static final String PLUMB = """
            #!/bin/sh
            case $1 in
              --version) test "$JAVA_HOME" = /jdk-25 ;;
              change) echo "{\\"changes\\": $ACTIVE}" ;;
              gates) echo "{\\"changes\\": [{\\"runnable\\": $RUNNABLE}]}" ;;
              run) echo "$JAVA_HOME $GITHUB_TOKEN $(git config user.name) $1 $2 $3"; test -z "$7" || cat "$7"; exit "$STATUS" ;;
            esac
            """;

    private final ScriptedGitHub github = new ScriptedGitHub();
    private Repo repo;

    @BeforeEach
    void install(@TempDir Path temporary) {
        repo = new Repo(temporary);
        repo.write("plumb", PLUMB);
        assertThat(repo.root.resolve("plumb").toFile().setExecutable(true)).isTrue();
        repo.commit();
        repo.plumb(
                "ci",
                "install",
                "--target",
                "github",
                "--source",
                repo.root.toUri().toString(),
                "--commit",
                repo.git.run("rev-parse", "HEAD"));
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

    private ActionsJob job(
            String name, Map<String, String> expressions, Map<String, String> inputs, Map<String, String> variables) {
        Map<String, String> all = new HashMap<>(Map.of(
                "github.token",
                ScriptedGitHub.TOKEN,
                "secrets.PLUMB_TOKEN || github.token",
                "token",
                "matrix.change",
                "add-cart"));
        all.putAll(expressions);
        Caller runner = repo.caller.with(Map.of(
                "GITHUB_API_URL",
                github.apiUrl(),
                "GITHUB_REPOSITORY",
                "acme/shop",
                "GITHUB_REPOSITORY_OWNER",
                "acme",
                "GITHUB_RUN_NUMBER",
                "12",
                "GITHUB_RUN_ATTEMPT",
                "1",
                "JAVA_HOME",
                "/jdk-17"));
        return new ActionsJob(repo.read(".github/workflows/plumb.yml"), name, runner.with(variables), all, inputs);
    }

    private static String changesOf(ActionsJob job) {
        Program.Output output = job.run();
        return output.succeeded() ? job.outputs().getOrDefault("changes", "none") : "failed" + output.stderr();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            write | open   | 5 | plumb/add-cart | ["add-cart"]
            read  | open   | 5 | plumb/add-cart | none
            write | open   | 6 | plumb/add-cart | none
            write | closed | 5 | plumb/add-cart | none
            write | open   | 5 | add-cart       | none
            write | open   | 5 | plumb/$(id)    | failed
            """)
    void aCommentSelectsAChangeOnlyIfAWriterMadeItOnThatChangesOwnPullRequest(
            String permission, String state, int headRepository, String branch, String selected) {
        github.answer("GET /collaborators/dev/permission", 200, "{'permission': '" + permission + "'}")
                .answer(
                        "GET /pulls/7",
                        200,
                        "{'state': '%s', 'base': {'repo': {'id': 5}}, 'head': {'ref': '%s', 'repo': {'id': %d}}}"
                                .formatted(state, branch, headRepository));
        var comment = Map.of("github.event.issue.number", "7", "github.event.comment.user.login", "dev");

        assertThat(changesOf(job("select", comment, Map.of(), Map.of()))).isEqualTo(selected);
    }

    @Test
    void aDispatchNamesItsChangeOrGetsAnIdFromItsRequest() {
        assertThat(changesOf(job("select", Map.of(), Map.of("request", HOSTILE), Map.of())))
                .isEqualTo("[\"add-a-cart-touch-owned-12\"]");
        assertThat(changesOf(job("select", Map.of(), Map.of("request", "加入"), Map.of())))
                .isEqualTo("[\"change-12\"]");
        assertThat(changesOf(job("select", Map.of("inputs.change", "add-cart"), Map.of(), Map.of())))
                .isEqualTo("[\"add-cart\"]");
        assertThat(changesOf(job("select", Map.of("inputs.change", "aa\nchanges=x"), Map.of(), Map.of())))
                .isEqualTo("failed");
    }

    @Test
    void theScheduleTakesEveryActiveChangeAndStartsNoJobForNone() {
        assertThat(changesOf(job("list", Map.of(), Map.of(), Map.of("ACTIVE", "[{\"id\": \"aa\"}, {\"id\": \"bb\"}]"))))
                .isEqualTo("[\"aa\",\"bb\"]");
        assertThat(changesOf(job("list", Map.of(), Map.of(), Map.of("ACTIVE", "[]"))))
                .isEqualTo("none");
    }

    @ParameterizedTest
    @CsvSource({"0, true", "3, true", "1, false"})
    void aRequestArrivesUnchangedUnderTheProjectsJavaAndWaitingIsSuccess(String status, boolean succeeds) {
        Program.Output output = job("run", Map.of(), Map.of("request", HOSTILE), Map.of("STATUS", status))
                .run();

        assertThat(output.stdout())
                .as(output.stderr())
                .isEqualTo("/jdk-17 token github-actions[bot] run --change add-cart\n" + HOSTILE);
        assertThat(output.succeeded()).isEqualTo(succeeds);
        assertThat(repo.root.resolve("owned")).doesNotExist();
    }

    @Test
    void aSecondAttemptGoesOnWithItsChangeAndOnlyIfThatCanRun() {
        repo.git.run("update-ref", "refs/remotes/origin/plumb/add-cart", "HEAD");
        Function<String, String> attempt = runnable -> job(
                        "run",
                        Map.of(),
                        Map.of("request", HOSTILE),
                        Map.of("GITHUB_RUN_ATTEMPT", "2", "STATUS", "0", "RUNNABLE", runnable))
                .run()
                .stdout();

        assertThat(attempt.apply("true")).endsWith("run --change add-cart\n");
        assertThat(attempt.apply("false")).contains("runnable").doesNotContain("run --change");
    }

    @Test
    void theCheckIsStartedOnlyForAReadyPullRequestThatHasNone() {
        String ready = "[{'draft': false, 'head': {'sha': 'abc'}}]";
        github.answer("GET /pulls\\?head=acme:plumb/aa", 200, "[{'draft': true}]")
                .answer("GET /pulls\\?head=acme:plumb/bb", 200, ready)
                .answer("GET /runs\\?head_sha=abc", 200, "{'workflow_runs': [{'conclusion': null}]}")
                .answer("GET /pulls\\?head=acme:plumb/cc", 200, ready)
                .answer("GET /runs\\?head_sha=abc", 200, "{'workflow_runs': [{'conclusion': 'skipped'}]}")
                .answer("POST /plumb-check.yml/dispatches", 204, "");
        var changes = Map.of("needs.select.outputs.changes || needs.list.outputs.changes", "[\"aa\",\"bb\",\"cc\"]");

        assertThat(job("start-check", changes, Map.of(), Map.of()).run().succeeded())
                .isTrue();
        assertThat(github.traffic().getLast().request()).hasToString("{\"ref\":\"plumb/cc\"}");
    }
}
