package dev.plumbline.browser.session;

import dev.plumbline.browser.journal.Journal;
import dev.plumbline.browser.page.Device;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.World;
import dev.plumbline.core.files.TextFiles;
import java.util.Map;

/** How a session's tabs are set up in the user's own browser. */
final class Guest {
    private static final String SAME_TAB = TextFiles.resource(Guest.class, "same-tab.js");

    private Guest() {}

    /** Pages get the real window, and nothing of ours in their own world. */
    static void prepare(Page.Shared shared) {
        Device.stopUsing(shared.setups());
        shared.setups().remove(Page.TIMERS);
        var _ = shared.setups().set("guest", part -> {
            part.channel()
                    .on(
                            "Page.downloadWillBegin",
                            event -> shared.journal()
                                    .add(
                                            Journal.Kind.DOWNLOAD,
                                            FileNames.safe(event.path("suggestedFilename")
                                                            .asString(""))
                                                    + " goes to the browser's own download folder"));
            return part.channel()
                    .send(
                            "Page.addScriptToEvaluateOnNewDocument",
                            Map.of("source", SAME_TAB, "worldName", World.NAME, "runImmediately", true));
        });
    }
}
