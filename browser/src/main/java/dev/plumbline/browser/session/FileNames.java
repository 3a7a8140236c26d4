package dev.plumbline.browser.session;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Names for the files that pages offer. */
final class FileNames {
    /** At up to four bytes a character, this leaves room for a number within a file system's 255. */
    private static final int LONGEST = 60;

    private static final Pattern UNSAFE = Pattern.compile("[^\\p{L}\\p{M}\\p{N}._-]+");
    private static final Pattern EDGES = Pattern.compile("^[._-]+|\\.+$");
    private static final Pattern EXTENSION = Pattern.compile("(\\.tar)?\\.[A-Za-z0-9]{1,10}$");

    private FileNames() {}

    /** A name that is no path, is not hidden, does not look like an option and needs no quotes in a shell. */
    static String safe(String offered) {
        String name = EDGES.matcher(UNSAFE.matcher(offered).replaceAll("_")).replaceAll("");
        if (name.isEmpty()) {
            return "download";
        }
        int dot = extensionStart(name);
        int kept = Math.min(name.codePointCount(0, dot), LONGEST - (name.length() - dot));
        return name.substring(0, name.offsetByCodePoints(0, kept)) + name.substring(dot);
    }

    /** Renames the file within its folder, to "report-2.pdf" if "report.pdf" is taken. */
    static Path moveToFreeName(Path file, String name) throws IOException {
        int dot = extensionStart(name);
        for (int number = 1; ; number++) {
            Path free = file.resolveSibling(
                    number == 1 ? name : name.substring(0, dot) + "-" + number + name.substring(dot));
            try {
                // Claimed first, since other sessions save to the same folder.
                return Files.move(file, Files.createFile(free), StandardCopyOption.ATOMIC_MOVE);
            } catch (FileAlreadyExistsException taken) {
                // The next number is tried.
            }
        }
    }

    private static int extensionStart(String name) {
        Matcher extension = EXTENSION.matcher(name);
        return extension.find() ? extension.start() : name.length();
    }
}
