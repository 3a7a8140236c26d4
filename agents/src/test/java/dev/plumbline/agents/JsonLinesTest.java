package dev.plumbline.agents;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.data.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class JsonLinesTest {
    @Property(seed = "1")
    void readsEveryEventHoweverTheOutputIsSplit(
            @ForAll List<String> texts, @ForAll @IntRange(min = 1, max = 50) int chunk) {
        byte[] output = texts.stream()
                .map(text -> Json.compact(Map.of("text", text)))
                .collect(joining("\r\n{broken\nA warning\n\n"))
                .getBytes(UTF_8);
        List<String> read = new ArrayList<>();

        try (var lines = JsonLines.reading(event -> read.add(event.path("text").asString()))) {
            for (int offset = 0; offset < output.length; offset += chunk) {
                lines.write(output, offset, Math.min(chunk, output.length - offset));
            }
        }

        assertThat(read).isEqualTo(texts);
    }
}
