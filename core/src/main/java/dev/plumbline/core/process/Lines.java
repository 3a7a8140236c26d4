package dev.plumbline.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.function.Consumer;

/** Hands on each line of UTF-8 text as its bytes arrive. A line is cut at 64 MB. */
public final class Lines extends OutputStream {
    private static final int LONGEST = 64 << 20;

    private final Consumer<String> reader;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    public Lines(Consumer<String> reader) {
        this.reader = reader;
    }

    @Override
    public void write(int next) {
        write(new byte[] {(byte) next}, 0, 1);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        int start = offset;
        for (int i = offset; i < offset + length; i++) {
            if (bytes[i] == '\n') {
                keep(bytes, start, i);
                endLine();
                start = i + 1;
            }
        }
        keep(bytes, start, offset + length);
    }

    /** Hands on a last line that has no end. */
    @Override
    public synchronized void close() {
        if (line.size() > 0) {
            endLine();
        }
    }

    private void keep(byte[] bytes, int start, int end) {
        if (line.size() < LONGEST) {
            line.write(bytes, start, end - start);
        }
    }

    private void endLine() {
        String text = line.toString(UTF_8);
        line.reset();
        reader.accept(text);
    }
}
