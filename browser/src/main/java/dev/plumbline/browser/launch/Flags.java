package dev.plumbline.browser.launch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Chrome's command line. */
final class Flags {
    private static final List<String> ALWAYS = List.of(
            "--remote-debugging-pipe",
            "--no-startup-window",
            "--no-first-run",
            "--no-default-browser-check",
            "--hide-crash-restore-bubble",
            // No traffic but the page's.
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-component-extensions-with-background-pages",
            "--disable-default-apps",
            "--disable-extensions",
            "--disable-sync",
            "--disable-breakpad",
            "--disable-domain-reliability",
            "--disable-field-trial-config",
            "--disable-features=Translate,MediaRouter,OptimizationHints,AutofillServerCommunication,"
                    + "NetworkTimeServiceQuerying,HttpsUpgrades,PaintHolding,"
                    // Otherwise the tasks that follow a click wait for the next frame, and the reply with them.
                    + "DeferRendererTasksAfterInput,"
                    // Otherwise each navigation within a site builds a new frame host, which takes 15 ms.
                    + "RenderDocument,"
                    // Chrome would render its address bar's popups and start a spare process ahead of the first page.
                    + "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
                    + "InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess",
            // Halves the time of a screenshot, which otherwise waits for a second frame.
            "--enable-features=CDPScreenshotNewSurface",
            // No tab is slowed for being unseen, and a page that was left is gone.
            "--disable-background-timer-throttling",
            "--disable-backgrounding-occluded-windows",
            "--disable-renderer-backgrounding",
            "--disable-ipc-flooding-protection",
            "--disable-back-forward-cache",
            // Otherwise Chrome drops input until a new page has painted.
            "--allow-pre-commit-input",
            // A container's /dev/shm is too small for large pages.
            "--disable-dev-shm-usage",
            // The system's keyring would ask a person for a password.
            "--password-store=basic",
            "--use-mock-keychain");

    private static final List<String> HEADLESS = List.of("--headless", "--mute-audio", "--hide-scrollbars");

    private Flags() {}

    static List<String> of(Path profile, boolean headless) {
        List<String> flags = new ArrayList<>(ALWAYS);
        flags.add("--user-data-dir=" + profile);
        if (headless) {
            flags.addAll(HEADLESS);
        }
        if (SystemPackage.isRoot()) {
            // Chrome refuses to start its sandbox as root.
            flags.add("--no-sandbox");
        }
        return flags;
    }
}
