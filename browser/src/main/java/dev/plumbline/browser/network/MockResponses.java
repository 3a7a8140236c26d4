package dev.plumbline.browser.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;

/** Makes a mock's response, with the content type that its body suggests unless its headers name one. */
public final class MockResponses {
    private MockResponses() {}

    public static Mock.Response ofText(int status, List<Header> headers, String body) {
        String start = body.stripLeading();
        String type = start.startsWith("{") || start.startsWith("[")
                ? "application/json"
                : start.startsWith("<") ? "text/html" : "text/plain";
        return of(status, headers, type, body.getBytes(UTF_8));
    }

    public static Mock.Response ofFile(int status, List<Header> headers, Path file) {
        if (!Files.isRegularFile(file)) {
            throw new PlumbException(Diagnostic.error("FILE_MISSING", "There is no such file.", "Check the path.")
                    .at(file.toString()));
        }
        try {
            if (Files.size(file) > Mocks.MAX_BYTES) {
                throw Mock.invalid(file + " is larger than 4 MB.", "Use a smaller body.");
            }
            String type = requireNonNullElse(Files.probeContentType(file), "application/octet-stream");
            return of(status, headers, type, Files.readAllBytes(file));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file, e);
        }
    }

    private static Mock.Response of(int status, List<Header> headers, String type, byte[] body) {
        var defaults = List.of(
                new Header("Content-Type", type.startsWith("text/") ? type + "; charset=utf-8" : type),
                // The page would otherwise keep it after the mock is cleared.
                new Header("Cache-Control", "no-cache"));
        return new Mock.Response(
                status, Header.over(headers, defaults), Base64.getEncoder().encodeToString(body));
    }
}
