package dev.plumbline.browser.act;

import static java.util.stream.Collectors.joining;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.locate.Element;
import dev.plumbline.browser.page.Attempts;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.World;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** Gives files to a file input, or to the chooser that a click on the element opens, and checks that they arrived. */
public final class Upload implements Action {
    private static final Duration TIME_FOR_CHOOSER = Duration.ofSeconds(2);

    private final List<Path> files;

    public Upload(List<Path> files) {
        this.files = files;
    }

    @Override
    public Attempt attempt(Page page, Element element, Deadline deadline) {
        page.guard().beforeInput(page, element, deadline);
        World world = element.world();
        JsonNode found = page.refs().survey(world, "findFileInput", deadline, element.ref());
        return Attempt.obstacle(found).orElseGet(() -> {
            if (!found.has("input")) {
                return throughChooser(page, element, deadline);
            }
            return world.nodeOf(found.path("input").asLong(), deadline)
                    .map(node -> give(
                            node, new Attempt.Done(element, found.path("label").asString()), deadline))
                    .orElseGet(Attempt.Stale::new);
        });
    }

    @Override
    public String confirm(Attempt.Done done, Deadline deadline) {
        String names = files.stream()
                .map(file -> Json.compact(String.valueOf(file.getFileName())))
                .collect(joining(", "));
        if (done.readBack("filesArrived", deadline)
                .filter(arrived -> !arrived.asBoolean())
                .isPresent()) {
            throw new PlumbException(
                    "BROWSER_UPLOAD_FAILED",
                    done.label() + " did not get " + names + ".",
                    "Check that the browser may read the files: one from Snap or Flatpak sees only some folders.");
        }
        return "gave " + names + " to " + done.label();
    }

    private Attempt throughChooser(Page page, Element element, Deadline deadline) {
        Channel channel = element.world().channel();
        CompletableFuture<JsonNode> chooser = channel.next("Page.fileChooserOpened");
        try {
            channel.call("Page.setInterceptFileChooserDialog", Map.of("enabled", true), deadline);
            Attempt click = Click.PLAIN.attempt(page, element, deadline);
            if (!(click instanceof Attempt.Done done)) {
                return click;
            }
            if (!deadline.within(TIME_FOR_CHOOSER).completes(chooser)
                    || !chooser.join().has("backendNodeId")) {
                return new Attempt.Refused(
                        "BROWSER_NO_FILE_INPUT",
                        done.label() + " was clicked, and opened no file input's chooser.",
                        "Name the file input itself, even a hidden one, as in input[type=file].");
            }
            return give(chooser.join().path("backendNodeId").asInt(), done, deadline);
        } finally {
            chooser.cancel(false);
            channel.tell("Page.setInterceptFileChooserDialog", Map.of("enabled", false));
        }
    }

    private Attempt give(int input, Attempt.Done done, Deadline deadline) {
        World world = done.element().world();
        int folders = (int) files.stream().filter(Files::isDirectory).count();
        JsonNode ready = world.callWithNode("prepareUpload", input, deadline, files.size(), folders);
        return Attempt.obstacle(ready).orElseGet(() -> {
            var parameters = Map.of(
                    "backendNodeId",
                    input,
                    "files",
                    files.stream().map(Path::toString).toList());
            var _ = Attempts.orGiveUp(() -> world.channel().call("DOM.setFileInputFiles", parameters, deadline));
            var _ = done.readBack("awaitFiles", deadline);
            return done;
        });
    }
}
