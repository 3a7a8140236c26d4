package dev.plumbline.agents.hosts;

import static dev.plumbline.agents.hosts.Workspace.faultsOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.data.Yaml;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** DeepSeek Harness's overlay, on profiles laid out as its documentation describes them. */
class OverlayTest {
    private static final String PROFILES = "../home/.dsh/profiles/";
    private static final String PATCH = PROFILES + "web/cordis.patch.yml";
    private Workspace shop;

    @BeforeEach
    void setUp(@TempDir Path temporary) throws IOException {
        shop = new Workspace(temporary);
        Map.of("web", "web-app", "headless", "headless", "nightly", "headless").forEach((name, bundle) -> {
            shop.write(
                    PROFILES + name + "/package.json",
                    "{\"dsh\": {\"profile\": {\"bundles\": [\"@deepseek-ai/dsh-" + bundle + "\"]}}}");
            shop.write(PROFILES + name + "/cordis.patch.yml", "# Patches\n[]\n");
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"# Patches\n[]\n", "[] # none\r\n", "- id: llm\n  config:\n    key: !!js process.env.KEY # mine"
            })
    void isWrittenOnlyWhenAskedForAndAsAValidList(String own) throws IOException {
        shop.write(PATCH, own);
        var before = shop.snapshot();
        shop.install("dsh");
        assertThat(shop.read(PATCH)).isEqualTo(own);
        assertThat(shop.check().text()).contains("overlay: off");

        shop.installWith("overlay");

        assertThat(shop.check().text()).contains("overlay: on, in the profile web");
        assertThat(new Yaml(shop.read(PATCH), "", "")
                        .root()
                        .orElseThrow()
                        .getNodeType()
                        .name())
                .isEqualTo("SEQUENCE");
        assertThat(shop.read(PATCH)).contains("maxDepth: 2");
        shop.uninstall();
        assertThat(shop.snapshot()).isEqualTo(before);
    }

    @Test
    void aCheckSeesThatItIsGone() {
        shop.installWith("overlay", "dsh");
        shop.write(PATCH, "[]\n");

        PlumbException failure = catchThrowableOfType(PlumbException.class, shop::check);

        assertThat(failure.partial().text()).contains("overlay: off");
        assertThat(failure).hasMessageContaining("cordis.patch.yml");
    }

    @ParameterizedTest
    @ValueSource(strings = {"headless", "nightly", "../profiles/headless"})
    void neverGoesIntoAHeadlessProfile(String profile) throws IOException {
        var before = shop.snapshot();
        var order = new Installer.Order(List.of("dsh"), List.of("overlay"), List.of(), profile, true);

        assertThat(faultsOf(() -> shop.installer.install(order, shop.roles)).getFirst())
                .startsWith(profile.contains("/") ? "HOST_PROFILE_MISSING" : "HOST_PROFILE_HEADLESS");
        assertThat(shop.snapshot()).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"- id: subagent\n  config: {maxActiveSubagents: 3}\n", "[{id: llm}]\n", "a: b\n"})
    void replacesNoRowOfTheUsersAndBreaksNoFile(String own) {
        shop.write(PATCH, own);

        assertThat(faultsOf(() -> shop.installWith("overlay", "dsh")))
                .containsExactly("HOST_FILE_INVALID " + shop.file(PATCH));
        assertThat(shop.read(PATCH)).isEqualTo(own);
    }
}
