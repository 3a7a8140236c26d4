package dev.plumbline.app.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.process.Lines;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;

/** What a command has printed and shown, until a reply takes it to the model. Thread-safe. */
final class Transcript {
    /** Anthropic's API takes no image of more than 5 MB in base64. */
    private static final int LARGEST_PICTURE = 3_750_000;

    private static final int MOST_PICTURES = 20;

    private final String pictureMark =
            "picture-" + Long.toHexString(ThreadLocalRandom.current().nextLong());
    private final ByteArrayOutputStream text = new ByteArrayOutputStream();
    private final List<Map<String, String>> pictures = new ArrayList<>();
    private final Lines stderr = new Lines(this::progress);
    private volatile Consumer<String> listener = _ -> {};

    private final boolean json;

    /** With {@code json}, progress stays out of the text, which is then one document. */
    Transcript(boolean json) {
        this.json = json;
    }

    OutputStream stdout() {
        return text;
    }

    OutputStream stderr() {
        return stderr;
    }

    /** Starts a line of stderr that names a picture. It is random, so that no text from a page can pass for one. */
    String pictureMark() {
        return pictureMark;
    }

    /** The listener gets each later line of progress, in place of the one before. */
    void listen(Consumer<String> progress) {
        listener = progress;
    }

    void progress(String line) {
        if (line.startsWith(pictureMark)) {
            show(Path.of(line.substring(pictureMark.length())));
        } else {
            if (!json) {
                add(line);
            }
            listener.accept(line);
        }
    }

    void add(String line) {
        text.writeBytes((line + "\n").getBytes(UTF_8));
    }

    /** What has been printed since the last result. */
    String printed() {
        return text.toString(UTF_8);
    }

    /** The content of a tool's result: all that has come since the last one. */
    synchronized List<Map<String, String>> take() {
        List<Map<String, String>> content = new ArrayList<>(pictures);
        synchronized (text) {
            String printed = text.toString(UTF_8);
            text.reset();
            content.addFirst(Map.of(
                    "type", "text", "text", printed.isBlank() ? "(no output)" : printed.replaceFirst("\n\\z", "")));
        }
        pictures.clear();
        return content;
    }

    /** Read at once, since a later line of a batch may write the same file. */
    private synchronized void show(Path file) {
        try {
            if (Files.size(file) > LARGEST_PICTURE || pictures.size() == MOST_PICTURES) {
                add("Too much to show: " + file + ". Take a smaller part, or name a .jpg file.");
                return;
            }
            String type =
                    URLConnection.guessContentTypeFromName(file.getFileName().toString());
            pictures.add(Map.of(
                    "type",
                    "image",
                    "mimeType",
                    type,
                    "data",
                    Base64.getEncoder().encodeToString(Files.readAllBytes(file))));
        } catch (IOException e) {
            add("Cannot show " + file + ": " + e);
        }
    }
}
