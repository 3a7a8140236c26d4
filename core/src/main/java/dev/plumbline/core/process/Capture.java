package dev.plumbline.core.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plumbline.core.Console;
import java.io.ByteArrayOutputStream;
import java.util.List;

/** Keeps a program's output in memory; past the limit, only the latest part. Thread-safe. */
public final class Capture extends ByteArrayOutputStream {
    static final int MAX_BYTES = 64 << 20;

    private boolean cut;

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        if (count > MAX_BYTES) {
            System.arraycopy(buf, count / 2, buf, 0, count - count / 2);
            count -= count / 2;
            cut = true;
        }
        super.write(bytes, offset, length);
    }

    public String text() {
        return toString(UTF_8);
    }

    synchronized boolean isCut() {
        return cut;
    }

    /** The end of a program's output, without colour codes, to quote in a diagnostic. */
    public static String tail(String output) {
        String end = output.substring(Math.max(0, output.length() - 3000));
        List<String> lines = Console.printable(end.replaceAll("\\e\\[[0-9;?]*[A-Za-z]", ""))
                .strip()
                .lines()
                .toList();
        return String.join("\n", lines.subList(Math.max(0, lines.size() - 30), lines.size()));
    }
}
