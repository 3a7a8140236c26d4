package dev.plumbline.browser.guard;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a stopped command has to show.
 *
 * @param result the command's own reply, if it was carried out and then met the stop
 */
public record Notice(Facts stop, @Nullable Reply result) implements Reply {
    /**
     * A stop, for programs.
     *
     * @param approval the id that a person approves; none if they have to act in the browser
     * @param repeat whether the same command is the way to go on
     */
    public record Facts(
            String site,
            String action,
            List<String> details,
            @Nullable String approval,
            boolean repeat) {}

    @Override
    public String text() {
        return result == null ? "" : result.text();
    }

    static PlumbException awaiting(Stop stop, String id) {
        String fix = "Nothing was sent. Ask the user to run '" + Consents.command(id)
                + "' in their own terminal, then repeat this command.";
        return of(stop, fix, id, true, null);
    }

    static PlumbException handingOver(Stop stop, boolean hasWindow, boolean repeat, @Nullable Reply result) {
        String fix = hasWindow
                ? "Ask the user to " + stop.reason().chore + " in the browser's window, and wait for their word."
                : "Ask the user to " + stop.reason().chore
                        + ". This browser has no window: 'plumb browser login URL --profile NAME' opens one.";
        return of(stop, fix, null, repeat, result);
    }

    private static PlumbException of(
            Stop stop, String fix, @Nullable String id, boolean repeat, @Nullable Reply result) {
        var diagnostic = Diagnostic.error(stop.reason().name(), stop.reason().headline + ": " + stop.text(), fix);
        var facts = new Facts(stop.site(), stop.action(), stop.details(), id, repeat);
        return new PlumbException(ExitStatus.WAITING_FOR_PERSON, List.of(diagnostic), new Notice(facts, result));
    }
}
