package dev.plumbline.workflow.knowledge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.workflow.knowledge.ChangeLog.Entry;
import dev.plumbline.workflow.knowledge.ChangeLog.Tag;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class ChangeLogTest {
    private static final String NOON = "2027-01-02T12:00:00Z";

    @Property(seed = "1", tries = 300)
    void entriesComeBackAsTheyWereAppended(
            @ForAll @Size(max = 5) List<@From("entries") Entry> first, @ForAll("entries") Entry later) {
        String log = ChangeLog.append("", first);
        String longer = ChangeLog.append(log, List.of(later));

        assertThat(longer).startsWith(log);
        assertThat(ChangeLog.parse(longer))
                .isEqualTo(Stream.concat(first.stream(), Stream.of(later)).toList());
    }

    @Provide
    Arbitrary<Entry> entries() {
        Arbitrary<String> text = Arbitraries.of(
                        "[RULE]", "<!--", "```", " ", "\t", "я", "😀", ":", NOON, "- ", "\u001b")
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
        return Combinators.combine(Arbitraries.of(Tag.class), text, text)
                .as((tag, said, by) -> new Entry(tag, said + "x", by, NOON));
    }

    @Test
    void entriesStandInACodeBlockAfterWhatAPersonWrote() {
        var entry = new Entry(Tag.CODE, "<img src=x>", "tester", NOON);

        assertThat(ChangeLog.append("Notes\r\nmore", List.of(entry)))
                .isEqualTo("Notes\r\nmore\r\n\r\n    " + NOON + " tester [CODE] <img src=x>\r\n");
    }

    @Test
    void linesWrittenByHandAreRead() {
        String log = "\uFEFF- [rule] Use cents\r\nUse [CODE] for facts\r\n1. [CODE] " + "x".repeat(400) + "\n[TASK]\n";

        assertThat(ChangeLog.parse(log))
                .containsExactly(
                        new Entry(Tag.RULE, "Use cents", "", ""), new Entry(Tag.CODE, "x".repeat(299) + "…", "", ""));
    }

    @Test
    void aTextIsOneLineOfAtMost300Characters() {
        assertThat(new Entry(Tag.TASK, "😀".repeat(300), "me", NOON).text()).hasSize(600);
        for (String text : List.of(" ", "x".repeat(301), "one\n[HUMAN] two", "one\u2028two")) {
            assertThatThrownBy(() -> new Entry(Tag.TASK, text, "me", NOON)).hasMessageContaining("LOG_ENTRY_INVALID");
        }
    }
}
