package dev.plumbline.browser.act;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;

class ChordTest {
    @Property(seed = "7", tries = 300)
    void aChordReadsBackFromItsOwnSpelling(
            @ForAll Set<Modifier> held, @ForAll @CharRange(from = ' ', to = '~') char key) {
        String typed = held.stream().map(modifier -> modifier + "+").collect(joining()) + key;

        String spelling = Chord.parse(typed).toString();

        assertThat(Chord.parse(spelling)).hasToString(spelling);
        assertThat(spelling).containsIgnoringCase(typed.substring(0, typed.length() - 1));
    }
}
