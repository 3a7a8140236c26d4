package dev.plumbline.core.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.PlumbException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class YamlTest {
    record Note(String title, List<String> lines, Map<String, String> labels) {}

    record Tree(List<Tree> children) {}

    private static Yaml yaml(String text) {
        return new Yaml(text, "note.yaml", "NOTE_INVALID");
    }

    @Property(seed = "1", tries = 1000)
    void whatIsWrittenReadsBackTheSame(@ForAll("texts") String title, @ForAll("texts") String other) {
        var note = new Note(title, List.of(other, title), Map.of(other, title));
        assertThat(yaml(Yaml.write(note)).as(Note.class)).isEqualTo(note);
    }

    @Property(seed = "1", tries = 2000)
    void anyTextIsReadOrRefusedWithTheCode(@ForAll("texts") String text) {
        try {
            assertThat(yaml("title: " + text).as(Note.class).title()).isNotNull();
        } catch (PlumbException refusal) {
            assertThat(refusal.has("NOTE_INVALID")).isTrue();
        }
    }

    @Provide
    Arbitrary<String> texts() {
        var marks = Arbitraries.of(
                "null", "~", "no", "1.10", ": ", " #", "- ", "\n", "\r\n", " ", "\t", "'", "\"", "\\", "\\U", "&a",
                "*a", "!", "[", "{", "|", "<<", "---", "😀");
        return Arbitraries.oneOf(marks, marks, Arbitraries.strings().ofMaxLength(3))
                .list()
                .ofMaxSize(5)
                .map(parts -> String.join("", parts));
    }

    @Test
    void theRecordDecidesAScalarsType() {
        assertThat(yaml("title: 1.10\nlines: [no, 007]").as(Note.class))
                .isEqualTo(new Note("1.10", List.of("no", "007"), Map.of()));
    }

    @Test
    void emojiSurviveAtAnyPlaceInALongText() {
        for (String start : List.of("", "x")) {
            String title = start + "😀".repeat(3000);
            assertThat(yaml("title: " + title).as(Note.class).title()).isEqualTo(title);
        }
    }

    @Test
    void unknownKeysPassOnlyOnRequest() {
        Yaml text = yaml("title: a\nmood: good");
        assertThat(text.ignoringUnknownKeys(Note.class).title()).isEqualTo("a");
        assertThatThrownBy(() -> text.as(Note.class)).hasMessageContaining("note.yaml:2");
    }

    @Test
    void anAliasBombIsRefused() {
        String bomb = IntStream.range(1, 24)
                .mapToObj(level -> "- &a%d {children: [*a%d, *a%d]}\n".formatted(level, level - 1, level - 1))
                .collect(Collectors.joining("", "children:\n- &a0 {}\n", ""));
        assertThatThrownBy(() -> yaml(bomb).as(Tree.class)).hasMessageContaining("Use fewer aliases.");
    }

    @Test
    void endlessNestingIsRefused() {
        for (String text : List.of("[".repeat(100_000), "&a {children: [*a]}")) {
            assertThatThrownBy(() -> yaml(text).as(Tree.class)).hasMessageContaining("nested too deeply");
        }
    }
}
