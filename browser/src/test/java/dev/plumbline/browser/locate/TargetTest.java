package dev.plumbline.browser.locate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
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
    void whateverFollowsAPrefixIsKept(@ForAll String text) {
        assertThat(Target.parse("aria=" + text + ".").value()).isEqualTo(text + ".");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "text="})
    void anEmptyTargetIsWrongUsage(String typed) {
        assertThatThrownBy(() -> Target.parse(typed)).hasMessageContaining("BROWSER_TARGET_INVALID");
    }
}
