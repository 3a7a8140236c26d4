package dev.plumbline.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RedactorTest {
    @Test
    void masksTheValuesOfSecretVariablesOnly() {
        var redactor = Redactor.of(Map.of(
                "ANTHROPIC_API_KEY", "made-up-key",
                "PGPASSWORD", "made-up-word",
                "npm_config__authToken", "made-up-token",
                "PASSENGER", "somebody",
                "SHORT_TOKEN", "1"));
        assertThat(redactor.mask("made-up-key made-up-word made-up-token somebody 1"))
                .isEqualTo("[redacted] [redacted] [redacted] somebody 1");
    }

    @Test
    void knowsSecretNamesInEverySpelling() {
        assertThat(List.of("Set-Cookie", "x-api-key", "accessToken", "clientSecret", "GH_TOKEN"))
                .allMatch(Redactor::isSecretName);
        assertThat(List.of("PATH", "PWD", "bypass", "MAX_TOKENS", "keyboard")).noneMatch(Redactor::isSecretName);
    }

    @Test
    void masksHeadersAndPasswordsInUrls() {
        assertThat(new Redactor().mask("Authorization: Bearer abc\nhttps://me:word@app.test/ http://app.test:80/a@b"))
                .isEqualTo("Authorization: [redacted]\nhttps://me:[redacted]@app.test/ http://app.test:80/a@b");
    }

    @Test
    void masksASecretThatContainsAnotherWhole() {
        var redactor = new Redactor();
        redactor.remember("abcdef");
        redactor.remember("abcdef-ghi");
        assertThat(redactor.mask("abcdef-ghi")).isEqualTo(Redactor.MASK);
    }

    @Property(seed = "1")
    void aRememberedSecretNeverShows(@ForAll String before, @ForAll String secret, @ForAll String after) {
        var redactor = new Redactor();
        redactor.remember("secret" + secret);
        assertThat(redactor.mask(before + "secret" + secret + after)).doesNotContain("secret" + secret);
    }
}
