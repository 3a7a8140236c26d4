package dev.plumbline.app.mcp;

import dev.plumbline.core.command.Verb;
import java.util.List;

/** {@code browser batch} with its lines in place of a file. Each call that it saves is a turn of the model. */
record BatchTool() implements Tool {
    private static final String LINES = "lines";

    @Override
    public Definition definition() {
        return Definition.of(
                        "browser_batch",
                        "Run several browser commands in one call, which is faster. Stops at the first failure; fields that just take their values print nothing. "
                                + "An action's reply says what changed, so it needs no snapshot after it",
                        Verb.Effect.OVERWRITES)
                .with(
                        LINES,
                        String.class,
                        "One a line, quoted as in a shell: fill e1 \"Ann Lee\"\ncheck e2\nclick text=Save")
                .requiring(LINES);
    }

    @Override
    public Request request(Arguments arguments) {
        arguments.requireAmong(List.of(LINES));
        return new Request(
                List.of("browser", "batch", "--brief", "-"), String.join("\n", arguments.list(LINES)), null, false);
    }
}
