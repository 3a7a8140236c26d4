package dev.plumbline.browser.locate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TargetTest {
    @ParameterizedTest
    @CsvSource({"e12, REF, 12", "@e3, REF, 3", "[e3], REF, 3", "em, CSS, em", "a[x=y], CSS, a[x=y]", "text=e1, TEXT, e1"
    })
    void theKindIsReadFromTheText(String typed, Target.Kind kind, String value) {
        assertThat(Target.parse(typed)).isEqualTo(new Target(kind, value, 0, typed));
    }

    @Property(seed = "1")
    void theSuffixIsTakenOffAnySelector(@ForAll String name, @ForAll @IntRange(min = 1, max = 99_999) int nth) {
        String selector = "button \"" + name + "\"";

        assertThat(Target.parse("aria=" + selector + " >> nth=" + nth))
                .extracting(Target::value, Target::nth)
                .containsExactly(selector, nth);
    }

    @Property(seed = "1")
    void whateverFollowsAPrefixIsKept(@ForAll String text) {
        assertThat(Target.parse("aria=" + text + ".").value()).isEqualTo(text + ".");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "text=", ">> nth=1", "a >> nth=0", "a >> nth=-1", "e1 >> nth=1"})
    void aMalformedTargetIsWrongUsage(String typed) {
        assertThatThrownBy(() -> Target.parse(typed)).hasMessageContaining("BROWSER_TARGET_INVALID");
    }
}
