package dev.plumbline.agents;

import static dev.plumbline.agents.AgentFailure.Kind.AUTH;
import static dev.plumbline.agents.AgentFailure.Kind.BUDGET;
import static dev.plumbline.agents.AgentFailure.Kind.OTHER;
import static dev.plumbline.agents.AgentFailure.Kind.RATE_LIMIT;
import static dev.plumbline.agents.AgentFailure.Kind.TIMEOUT;
import static dev.plumbline.agents.AgentFailure.Kind.TRANSPORT;

import dev.plumbline.agents.AgentFailure.Kind;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.process.Capture;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Classes of failure and their diagnostics. Codex and most ACP agents tell a failure only in prose. */
final class Failures {
    private static final Pattern STATUS =
            Pattern.compile("(?i)(?:\\b(?:status|error|code|http)\\W{1,3}|\\()([45]\\d\\d)\\b");

    /** The first that matches counts. */
    private static final List<Map.Entry<Kind, Pattern>> WORDINGS = List.of(
            wording(RATE_LIMIT, "rate.?limit|usage limit|too many requests|resource.?exhausted|hit your .{0,30}limit"),
            wording(
                    AUTH,
                    "authenticat|unauthori[sz]ed|api.?key|not logged in|(?:log|sign) ?in again|billing|credit balance"),
            wording(BUDGET, "max(?:imum)?.(?:budget|turns|number of turns)"),
            wording(
                    TRANSPORT,
                    "server.?error|overloaded|high demand|at capacity|unavailable|bad gateway|connect|timed out"
                            + "|network|fetch failed|socket"));

    private Failures() {}

    static Kind ofStatus(int status) {
        return switch (status) {
            case 401, 402, 403 -> AUTH;
            case 429 -> RATE_LIMIT;
            case 408 -> TRANSPORT;
            default -> status >= 500 ? TRANSPORT : OTHER;
        };
    }

    static Kind ofText(String text) {
        Matcher status = STATUS.matcher(text);
        Kind told = status.find() ? ofStatus(Integer.parseInt(status.group(1))) : OTHER;
        return told != OTHER
                ? told
                : WORDINGS.stream()
                        .filter(wording -> wording.getValue().matcher(text).find())
                        .map(Map.Entry::getKey)
                        .findFirst()
                        .orElse(OTHER);
    }

    /** What {@code agent} says went wrong, classed by its words. */
    static AgentFailure told(String agent, String text) {
        return told(ofText(text), agent, text, null);
    }

    static AgentFailure told(Kind kind, String agent, String text, @Nullable Long retryAt) {
        Long lifted = retryAt == null ? RetryTime.in(text, ZonedDateTime.now(ZoneId.systemDefault())) : retryAt;
        return of(kind, agent + " says: " + Capture.tail(text), lifted);
    }

    /** A status below 128 is the program's own refusal, such as of a flag; all else may not happen again. */
    static AgentFailure withoutResult(AgentProcess.Ending ending) {
        Integer status = ending.exitCode();
        boolean refused = status != null && status > 0 && status < 128;
        return of(
                refused ? ofText(Capture.tail(ending.stderr())) : TRANSPORT,
                "It gave no result. " + exit(ending),
                null);
    }

    static String exit(AgentProcess.Ending ending) {
        return ((ending.exitCode() == null ? "" : "It exited with status " + ending.exitCode() + ".\n")
                        + Capture.tail(ending.stderr()))
                .strip();
    }

    static AgentFailure of(Kind kind, String cause, @Nullable Long retryAt) {
        if (kind == RATE_LIMIT) {
            return new AgentFailure(
                    kind,
                    Diagnostic.error(
                            "AGENT_RATE_LIMITED",
                            "The agent met a rate or usage limit. " + cause,
                            "Run again when the limit is lifted."),
                    retryAt);
        }
        String fix = switch (kind) {
            case AUTH -> "Sign in to the agent, or correct its API key or billing, then run again.";
            case TRANSPORT -> "Check that the model's server can be reached, then run again.";
            case BUDGET -> "Run again to let it go on from its edits, or raise its limit.";
            default -> "Check that the agent works by hand and is signed in, then run again.";
        };
        return new AgentFailure(kind, Diagnostic.error("AGENT_FAILED", "The agent failed. " + cause, fix), null);
    }

    static AgentFailure overdue(Duration elapsed) {
        return timeout(Names.of(elapsed), "timeoutMinutes");
    }

    static AgentFailure silent(Duration limit) {
        return timeout(Names.of(limit) + " of silence", "idleTimeoutMinutes");
    }

    private static AgentFailure timeout(String time, String key) {
        return new AgentFailure(
                TIMEOUT,
                Diagnostic.error(
                        "AGENT_TIMEOUT",
                        "The agent was stopped after " + time + ".",
                        "Run again to let it go on from its edits, or raise " + key + " under 'runner'."),
                null);
    }

    private static Map.Entry<Kind, Pattern> wording(Kind kind, String pattern) {
        return Map.entry(kind, Pattern.compile(pattern, Pattern.CASE_INSENSITIVE));
    }
}
