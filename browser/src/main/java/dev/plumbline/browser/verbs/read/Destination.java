package dev.plumbline.browser.verbs.read;

import dev.plumbline.browser.launch.Reach;
import dev.plumbline.core.Caller;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.AtomicFiles;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Where a screenshot or a PDF goes. */
record Destination(Path path, String ending) {
    /** Other endings are refused, so that a slip cannot overwrite a source file. The first is the default. */
    static Destination of(Caller caller, @Nullable String file, String folder, List<String> endings) {
        if (file == null) {
            String name = Instant.now().toString().replace(':', '-') + endings.getFirst();
            return new Destination(Reach.folder(caller, folder).resolve(name), endings.getFirst());
        }
        return endings.stream()
                .filter(file.toLowerCase(Locale.ROOT)::endsWith)
                .map(ending -> new Destination(Reach.file(caller, file), ending))
                .findFirst()
                .orElseThrow(() -> PlumbException.usage(
                        "BAD_USAGE",
                        "'" + file + "' is not the name of such a file.",
                        "End it in " + String.join(" or ", endings) + "."));
    }

    /** Gives the path. */
    String write(byte[] content) {
        AtomicFiles.write(path, content);
        return path.toString();
    }
}
