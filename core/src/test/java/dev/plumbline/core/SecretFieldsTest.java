package dev.plumbline.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.data.Json;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretFieldsTest {
    private final Redactor redactor = new Redactor();

    /** The secret stands at each @. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://a.test/back?code=@&state=1#id_token=@",
                "/in?next=%2Fback%3Ftoken%3D@%26page%3D2",
                "config = {apiKey: '@', lang: 'en'}; token = \"@\"",
                "user%5Bpassword%5D=@&name=Ann",
                "{\"user\": {\"newPassword\" : \"@\", \"name\": \"Ann\"}}",
                "{\"auth\": {\"token\": \"@\"}, \"session\": \"@",
                "{\"saved\":\"{\\\"token\\\":\\\"@\\\",\\\"n\\\":1}\"}",
                "Content-Disposition: form-data; name=\"password\"\r\n\r\n@\r\n--end",
                "<input name=\"_csrf\" type=\"hidden\" value=\"@\"><Password>@</Password>"
            })
    void aSecretFieldIsMaskedAndTheRestIsKept(String form) {
        assertThat(redactor.maskData(form.replace("@", "made-up-secret-1")))
                .isEqualTo(form.replace("@", Redactor.MASK));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/ship?code=US&key=name&author=ann",
                "{\"code\":\"NOT_FOUND\",\"hasPassword\":true}",
                "?token=${token}"
            })
    void ordinaryFieldsAreKept(String text) {
        assertThat(redactor.maskData(text)).isEqualTo(text);
    }

    @Test
    void aWebTokenIsMaskedUnderAnyName() {
        assertThat(redactor.maskValue("me", "eyJhbGciOiJub25lIn0.e30.c2ln")).isEqualTo(Redactor.MASK);
    }

    @Test
    void aRememberedSecretIsMaskedAsAFormSpellsIt() {
        redactor.remember("made up&word");

        assertThat(redactor.mask("a=made+up%26word")).isEqualTo("a=" + Redactor.MASK);
    }

    @Property(seed = "1")
    void maskedJsonIsStillJson(@ForAll String secret, @ForAll @AlphaChars @StringLength(max = 20) String other) {
        String json = Json.compact(Map.of("password", "x" + secret, "pin", 1234, "name", other));

        assertThat(Json.parse(redactor.maskData(json)))
                .isEqualTo(Json.object()
                        .put("password", Redactor.MASK)
                        .put("pin", Redactor.MASK)
                        .put("name", other));
    }
}
