package dev.plumbline.browser;

import dev.plumbline.browser.session.Sessions;
import dev.plumbline.browser.verbs.BrowserVerb;
import dev.plumbline.browser.verbs.ClickVerb;
import dev.plumbline.browser.verbs.ConsoleVerb;
import dev.plumbline.browser.verbs.FillVerb;
import dev.plumbline.browser.verbs.GotoVerb;
import dev.plumbline.browser.verbs.ScreenshotVerb;
import dev.plumbline.browser.verbs.StopVerb;
import dev.plumbline.browser.verbs.read.EvalVerb;
import dev.plumbline.browser.verbs.see.FindVerb;
import dev.plumbline.browser.verbs.see.SnapshotVerb;
import dev.plumbline.core.command.Command;
import java.util.List;

/** The {@code plumb browser} commands, and the sessions that they share. Nothing starts before the first one runs. */
public final class BrowserCommands implements AutoCloseable {
    private final Sessions sessions = new Sessions();

    public List<Command<?>> all() {
        return List.of(
                command(GotoVerb.class),
                command(SnapshotVerb.class),
                command(FindVerb.class),
                command(ClickVerb.class),
                command(FillVerb.class),
                command(EvalVerb.class),
                command(ScreenshotVerb.class),
                command(ConsoleVerb.class),
                command(StopVerb.class));
    }

    /** Whether no session has a browser or a command. */
    public boolean isIdle() {
        return sessions.isIdle();
    }

    @Override
    public void close() {
        sessions.close();
    }

    private <V extends Record & BrowserVerb> Command<V> command(Class<V> type) {
        return Command.of(type, (verb, caller) -> verb.run(sessions, caller));
    }
}
