package dev.plumbline.agents.hosts;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.data.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class EditorsTest {
    private static final List<Piece> ENTRIES =
            Piece.of(Path.of("x"), Format.JSON, """
                    {"mcpServers": {"plumb": {"command": "plumb", "args": ["mcp"]}},
                     "permissions": {"allow": ["Edit(/a \\"b\\"/é)", "two"], "ask": ["three"]}}""", false).toList();

    @Property(seed = "7")
    void sectionsComeOutInAnyOrderAndLeaveTheTextAsItWas(@ForAll("prose") String text, @ForAll boolean firstFirst) {
        Editor editor = Format.MARKDOWN.editor();
        Map<String, String> before = new HashMap<>();
        List<List<String>> slots = List.of(List.of("one"), List.of("two"));

        String edited = text;
        for (List<String> slot : slots) {
            edited = editor.put(editor.put(edited, slot, "old\n", before), slot, "new\ntext\n", before);
            assertThat(editor.read(edited, slot).orElseThrow()).isEqualToNormalizingNewlines("new\ntext\n");
        }
        assertThat(edited).startsWith(text);
        for (List<String> slot : firstFirst ? slots : slots.reversed()) {
            edited = editor.remove(edited, slot, before);
        }

        assertThat(edited).isEqualTo(text);
    }

    @Provide
    Arbitrary<String> prose() {
        return Arbitraries.of("\n", "\r\n", "# Title", " ", "é", "see <!-- plumb:begin one -->", "\t")
                .list()
                .ofMaxSize(6)
                .map(parts -> String.join("", parts));
    }

    @Property(seed = "7", tries = 500)
    void entriesJoinAnyJsonAndComeOutInAnyOrder(@ForAll("settings") String text, @ForAll long order) {
        Map<String, String> before = new HashMap<>();
        String edited = text;
        for (Piece piece : ENTRIES) {
            edited = piece.format().editor().put(edited, piece.slot(), piece.content(), before);
        }

        ObjectNode expected = text.isBlank() ? Json.object() : (ObjectNode) Json.parse(text);
        expected.withObject("/mcpServers")
                .set("plumb", Json.parse(ENTRIES.getFirst().content()));
        expected.withArray("/permissions/allow").add("Edit(/a \"b\"/é)").add("two");
        expected.withArray("/permissions/ask").add("three");
        assertThat(Json.parse(edited)).isEqualTo(expected);

        List<Piece> shuffled = new ArrayList<>(ENTRIES);
        Collections.shuffle(shuffled, new Random(order));
        for (Piece piece : shuffled) {
            edited = piece.format().editor().remove(edited, piece.slot(), before);
        }
        assertThat(edited).isEqualTo(text);
    }

    @Provide
    Arbitrary<String> settings() {
        Arbitrary<String> value =
                Arbitraries.of("1.50", "-2e3", "true", "null", "\"}\\u00e9\\\",😀\"", "[]", "{\"plumb\":[{}]}");
        Arbitrary<String> list = container("[", "]", List.of(value, value, value));
        Arbitrary<String> servers = container("{", "}", List.of(member("a", value), member("b", value)));
        Arbitrary<String> permissions =
                container("{", "}", List.of(member("allow", list), member("deny", list), member("ask", list)));
        Arbitrary<String> root = container(
                "{",
                "}",
                List.of(member("mcpServers", servers), member("x", value), member("permissions", permissions)));
        return Arbitraries.frequencyOf(Tuple.of(20, spaced(root)), Tuple.of(1, space()));
    }

    private static Arbitrary<String> container(String open, String close, List<Arbitrary<String>> items) {
        Arbitrary<String> some = Combinators.combine(
                        items.stream().map(item -> spaced(item).injectNull(0.5)).toList())
                .as(chosen -> chosen.stream().filter(Objects::nonNull).collect(joining(",")));
        return spaced(some).map(inside -> open + inside + close);
    }

    private static Arbitrary<String> member(String key, Arbitrary<String> value) {
        return Combinators.combine(space(), spaced(value)).as((gap, text) -> "\"" + key + "\"" + gap + ":" + text);
    }

    private static Arbitrary<String> spaced(Arbitrary<String> text) {
        return Combinators.combine(space(), text, space()).as((left, middle, right) -> left + middle + right);
    }

    private static Arbitrary<String> space() {
        return Arbitraries.of("", "", " ", "\n", "\n    ", "\r\n\t");
    }

    @Test
    void anEntryIsIndentedLikeItsFile() {
        Piece server = ENTRIES.getFirst();

        String edited =
                Format.JSON.editor().put("{\r\n\t\"a\": 1\r\n}", server.slot(), server.content(), new HashMap<>());

        assertThat(edited).isEqualTo("""
                {
                \t"a": 1,
                \t"mcpServers": {
                \t\t"plumb": {
                \t\t\t"command": "plumb",
                \t\t\t"args": ["mcp"]
                \t\t}
                \t}
                }""".replace("\n", "\r\n"));
    }

    @Test
    void rowsThatTheUserAddsAfterOursKeepTheListValid() {
        Editor editor = Format.YAML.editor();
        String edited = editor.put("# Mine\n[]\n", List.of(), "- id: ours\n", new HashMap<>()) + "- id: theirs\n";

        assertThat(editor.remove(edited, List.of(), new HashMap<>())).isEqualTo("# Mine\n- id: theirs\n");
    }
}
