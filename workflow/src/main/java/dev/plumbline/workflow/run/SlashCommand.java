package dev.plumbline.workflow.run;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.config.Gate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A {@code /plumb} command in a comment.
 *
 * @param version of the work that it is about, if it names one
 * @param answers each like {@code Q1=B}
 */
record SlashCommand(
        Verb verb,
        @Nullable Gate gate,
        @Nullable String version,
        List<String> answers,
        @Nullable String text) {
    /** Only at the very start of a comment, so that a quoted or discussed command is none. */
    private static final Pattern COMMAND = Pattern.compile(
            "(?is)\\s*/plumb[ \\t]+(approve|reject|resume|reopen)\\b(?:[ \\t]+(proposal|plan|tests)(?=\\s|$))?(?:[ \\t]+(\\p{XDigit}{12})(?=\\s|$))?(.*)");

    private static final Pattern ANSWER = Pattern.compile("\\G\\s*([A-Za-z]\\w*\\d)=(?:\"([^\"]+)\"|(\\S+))");

    enum Verb {
        APPROVE,
        REJECT,
        RESUME,
        REOPEN
    }

    static Optional<SlashCommand> parse(String comment) {
        Matcher command = COMMAND.matcher(comment);
        if (!command.matches()) {
            return Optional.empty();
        }
        Verb verb = Verb.valueOf(command.group(1).toUpperCase(Locale.ROOT));
        boolean decides = verb == Verb.APPROVE || verb == Verb.REJECT;
        String rest = decides ? command.group(4) : comment.substring(command.end(1));
        List<MatchResult> answers = ANSWER.matcher(rest).results().toList();
        String text =
                rest.substring(answers.isEmpty() ? 0 : answers.getLast().end()).strip();
        return Optional.of(new SlashCommand(
                verb,
                decides && command.group(2) != null
                        ? Gate.valueOf(command.group(2).toUpperCase(Locale.ROOT))
                        : null,
                decides ? command.group(3) : null,
                answers.stream()
                        .map(answer -> answer.group(1) + "=" + requireNonNullElse(answer.group(2), answer.group(3)))
                        .toList(),
                text.isEmpty() ? null : text));
    }
}
