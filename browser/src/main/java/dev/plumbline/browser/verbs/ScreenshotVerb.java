package dev.plumbline.browser.verbs;

import dev.plumbline.browser.page.Screenshots;
import dev.plumbline.browser.session.Session;
import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.files.AtomicFiles;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

@Verb(name = "browser screenshot", summary = "Save a picture of the viewport and print its path", daemon = true)
public record ScreenshotVerb(
        @Arg("A .png, .jpg or .webp file (default: a new one under PLUMB_HOME)") @Nullable
        String file,

        SessionOptions options)
        implements TabVerb {
    public record Saved(String path) implements Reply {
        @Override
        public String text() {
            return path;
        }
    }

    @Override
    public Session.Task<Reply> task(Caller caller) {
        Path path = file != null
                ? caller.directory().resolve(file).normalize()
                : caller.home("browser/screenshots")
                        .resolve(Instant.now().toString().replace(':', '-') + ".png");
        Screenshots.Format format = format(path.toString());
        return (tab, deadline) -> {
            AtomicFiles.write(path, Screenshots.ofViewport(tab.page(), format, deadline));
            return new Saved(path.toString());
        };
    }

    /** Other endings are refused, so that a slip cannot overwrite a source file with a picture. */
    private static Screenshots.Format format(String path) {
        return switch (path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
            case "png" -> Screenshots.Format.PNG;
            case "jpg", "jpeg" -> Screenshots.Format.JPEG;
            case "webp" -> Screenshots.Format.WEBP;
            default ->
                throw PlumbException.usage(
                        "BAD_USAGE", path + " is not the name of a picture.", "End it in .png, .jpg or .webp.");
        };
    }
}
