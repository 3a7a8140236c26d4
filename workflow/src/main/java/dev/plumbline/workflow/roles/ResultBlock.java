package dev.plumbline.workflow.roles;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.process.Capture;
import dev.plumbline.workflow.store.Changes;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the block that ends an agent's answer. */
public final class ResultBlock {
    /** A fence, whatever its language tag, or else bare lines to the end. */
    private static final Pattern BLOCK =
            Pattern.compile("(?imsd)^([ \\t]*)#[ \\t]*plumb-result[ \\t]*$(.*?)(?:^\\1(?:```+|~~~+)[ \\t]*$|\\z)");

    private ResultBlock() {}

    /** Reads the last block, since an agent may quote an example first. */
    public static <R extends Record> R parse(String answer, Class<R> type) {
        MatchResult block = BLOCK.matcher(answer.replace("\r\n", "\n"))
                .results()
                .reduce((_, later) -> later)
                .orElseThrow(() -> new PlumbException(
                        "NO_RESULT_BLOCK",
                        answer.isBlank()
                                ? "The agent's answer is empty."
                                : "The agent's answer has no result block. It ends:\n" + Capture.tail(answer),
                        "End the answer with a YAML fence that opens with '# plumb-result' and holds 'status: done'."));
        return new Yaml(block.group(2), "the result block", "BAD_RESULT").ignoringUnknownKeys(type);
    }

    /** The answer's first line. */
    public static String gist(String answer) {
        return Changes.headline(answer.replaceFirst("^\\s*(?:```|#\\s*plumb-result)[\\s\\S]*", "done"));
    }
}
