package dev.plumbline.workflow.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Markup;
import dev.plumbline.core.config.Gate;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlashCommandTest {
    @Test
    void readsTheGateTheVersionTheAnswersAndTheRest() {
        assertThat(SlashCommand.parse(" /Plumb APPROVE Plan 0123456789ab Q1=B Q2=\"after tax\"\r\nThanks, x1=y."))
                .contains(new SlashCommand(
                        SlashCommand.Verb.APPROVE,
                        Gate.PLAN,
                        "0123456789ab",
                        List.of("Q1=B", "Q2=after tax"),
                        "Thanks, x1=y."));
        assertThat(SlashCommand.parse("/plumb resume tests are fine")
                        .orElseThrow()
                        .text())
                .isEqualTo("tests are fine");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"> /plumb approve", "`/plumb approve`", "Do not\n/plumb approve", "/plumb approved", "/plumb"})
    void aQuotedOrMisspeltCommandIsNone(String comment) {
        assertThat(SlashCommand.parse(comment)).isEmpty();
    }

    @Property(seed = "1")
    void nothingThatPlumblinePostsForAnAgentIsACommandOrMakesAHostAct(
            @ForAll String before, @ForAll("acts") String act, @ForAll String after) {
        for (String posted : List.of(
                Markup.posted(before + " " + act + after), Markup.posted(act + after), Markup.inert(act + after))) {
            assertThat(SlashCommand.parse(posted)).isEmpty();
            assertThat(posted.replace("\\", ""))
                    .doesNotContainPattern("(^|\\s)@\\p{Alnum}|#\\d|/issues/\\d|(^|\\s)GH-\\d");
        }
    }

    @Provide
    Arbitrary<String> acts() {
        return Arbitraries.of("/plumb approve ", "@team", "closes #12", "GH-3", "https://example.com/a/b/issues/4");
    }
}
