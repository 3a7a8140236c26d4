package dev.plumbline.app.daemon;

import dev.plumbline.core.files.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A folder that scripts/launcher/build.sh has filled: {@code CHECKOUT/target/launcher/NAME}. */
public record Build(Path folder) {
    public static Build current() throws IOException {
        return new Build(Path.of(System.getProperty("plumb.build")).toRealPath());
    }

    Path checkout() {
        return folder.resolve("../../..").normalize();
    }

    Path launcher() {
        return checkout().resolve("plumb");
    }

    /** Its date is the moment at which the sources were last seen to match this build. */
    Path stamp() {
        return folder.resolve("stamp");
    }

    List<Path> sources() {
        return TextFiles.read(folder.resolve("sources"))
                .lines()
                .map(checkout()::resolve)
                .toList();
    }
}
