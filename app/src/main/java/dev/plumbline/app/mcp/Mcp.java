package dev.plumbline.app.mcp;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.CommandTable;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Default;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "mcp",
        summary = "Serve the browser, spec and workflow commands to an MCP client on stdin and stdout",
        details = "Ends, with its browser and its commands, when stdin closes.")
public record Mcp(
        @Option(
                "Use the daemon's browser of this name, as 'plumb browser' does (default: $PLUMB_BROWSER_SESSION, or a browser of the server's own)")
        @Nullable
        String session,

        @Option("Seconds after which a call answers 'pending' and goes on") @Default("50")
        double patience) {

    /** Its stdout belongs to the protocol. */
    private record Ended() implements Reply {
        @Override
        public String text() {
            return "";
        }
    }

    public Reply run(CommandTable table, String version, Caller caller) {
        Caller server = session == null || caller.isRole() ? caller : caller.with(Map.of(Execution.SESSION, session));
        new Server(table, version, server, Deadline.minutes(patience / 60)).serve();
        return new Ended();
    }
}
