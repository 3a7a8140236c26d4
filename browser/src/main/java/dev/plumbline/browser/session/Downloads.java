package dev.plumbline.browser.session;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.journal.Journal;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.Setups;
import dev.plumbline.browser.page.World;
import dev.plumbline.core.PlumbException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** Saves what a browser downloads. A download is work of the current tab until its file is in place. Thread-safe. */
public final class Downloads {
    private static final String BINDING = "announceDownload";
    private static final String EXPECTED = "expected download";

    /** {@code file} fails with a {@link PlumbException} if the download does. */
    public record Download(String name, CompletableFuture<Path> file) {}

    private final Path folder;
    private final Journal journal;
    private final Tabs tabs;
    private final Map<String, Download> running = new HashMap<>();

    /** Frames whose navigation has its response but no document. Reader thread only, like {@link #running}. */
    private final Set<String> answered = new HashSet<>();

    private volatile CompletableFuture<Download> next = new CompletableFuture<>();

    Downloads(Channel root, Path folder, Page.Shared shared, Tabs tabs) {
        this.folder = folder;
        this.tabs = tabs;
        journal = shared.journal();
        root.on("Browser.downloadWillBegin", this::began);
        root.on("Browser.downloadProgress", this::progressed);
        // Chrome names the file by its id, so no name from a page reaches the disk unchecked.
        root.tell(
                "Browser.setDownloadBehavior",
                Map.of("behavior", "allowAndName", "downloadPath", folder.toString(), "eventsEnabled", true));
        var _ = shared.setups().set("downloads", this::follow);
    }

    /** The next download to begin. */
    public CompletableFuture<Download> next() {
        return next;
    }

    /** Chrome announces a download only after the click or the navigation that caused it has ended. */
    private CompletableFuture<?> follow(Setups.Part part) {
        Channel channel = part.channel();
        Runnable expect = () -> part.page().activity().begin(EXPECTED, "a download", false);
        channel.on("Network.responseReceived", event -> {
            int status = event.at("/response/status").asInt(0);
            if (event.path("type").asString("").equals("Document") && status == 200) {
                answered.add(event.path("frameId").asString(""));
            }
        });
        channel.on(
                "Page.frameNavigated",
                event -> answered.remove(event.at("/frame/id").asString("")));
        channel.on("Page.frameStoppedLoading", event -> {
            if (answered.remove(event.path("frameId").asString(""))) {
                expect.run();
            }
        });
        channel.on("Runtime.bindingCalled", event -> {
            if (event.path("name").asString("").equals(BINDING)) {
                expect.run();
            }
        });
        return channel.send("Runtime.addBinding", Map.of("name", BINDING, "executionContextName", World.NAME));
    }

    private void began(JsonNode event) {
        String id = event.path("guid").asString("");
        String frameId = event.path("frameId").asString("");
        var download =
                new Download(FileNames.safe(event.path("suggestedFilename").asString("")), new CompletableFuture<>());
        running.put(id, download);
        answered.remove(frameId);
        tabs.claimForDownload(frameId).map(Page::activity).ifPresent(activity -> {
            activity.begin(id, "download of " + download.name(), false);
            activity.end(EXPECTED);
            var _ = download.file().whenComplete((_, _) -> activity.end(id));
        });
        CompletableFuture<Download> awaited = next;
        next = new CompletableFuture<>();
        awaited.complete(download);
    }

    private void progressed(JsonNode event) {
        String id = event.path("guid").asString("");
        String state = event.path("state").asString("");
        Download download = state.equals("inProgress") ? null : running.remove(id);
        if (download == null) {
            return;
        }
        if (!state.equals("completed")) {
            fail(download, "the server refused it or broke it off");
            return;
        }
        try {
            Path file = FileNames.moveToFreeName(folder.resolve(id), download.name());
            journal.add(Journal.Kind.DOWNLOAD, "saved " + file);
            download.file().complete(file);
        } catch (IOException e) {
            fail(download, "it could not be saved (" + e.getMessage() + ")");
        }
    }

    private void fail(Download download, String reason) {
        journal.add(Journal.Kind.DOWNLOAD, download.name() + " failed: " + reason);
        download.file()
                .completeExceptionally(new PlumbException(
                        "BROWSER_DOWNLOAD_FAILED",
                        "The download of " + download.name() + " failed: " + reason + ".",
                        "Check its address and the free space under PLUMB_HOME, and try again."));
    }
}
