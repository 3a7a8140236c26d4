package dev.plumbline.app.daemon;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the launcher sends once both sides have proved themselves. */
record Request(Path launcher, Path directory, boolean terminal, Map<String, String> environment, List<String> words) {
    static Request read(Wire wire) throws IOException {
        String launcher = wire.readField();
        Path directory = Path.of(wire.readField());
        boolean terminal = !wire.readField().isEmpty();
        Map<String, String> environment = new HashMap<>();
        for (String entry = wire.readField(); !entry.isEmpty(); entry = wire.readField()) {
            int equals = entry.indexOf('=');
            environment.put(entry.substring(0, equals), entry.substring(equals + 1));
        }
        List<String> words = new ArrayList<>();
        for (int left = Integer.parseInt(wire.readField()); left > 0; left--) {
            words.add(wire.readField());
        }
        // A shell keeps the links that led to its directory; a command in the caller's own process sees none.
        Path real = Files.isDirectory(directory) ? directory.toRealPath() : directory;
        return new Request(real.resolve(launcher), real, terminal, environment, words);
    }
}
