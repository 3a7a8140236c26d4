package dev.plumbline.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The official TypeScript client, which checks each message against the protocol's schema, with the real launcher. */
class McpClientLibraryTest {
    @ParameterizedTest
    @ValueSource(strings = {"own", "shared"})
    void drivesABrowserTask(String browser, @TempDir Path folder) throws IOException {
        Path tools = Path.of("../target/tools").toAbsolutePath();
        assertThat(tools.resolve("node_modules/@modelcontextprotocol/client"))
                .as("scripts/test installs it")
                .exists();
        Path script = Path.of("src/test/resources/mcp-task.cjs").toAbsolutePath();

        try (var shell = new Shell(Checkout.withProbes(), folder)) {
            String output = shell.output(
                    "plumb --version >&2; NODE_PATH='%s/node_modules' node '%s' %s".formatted(tools, script, browser));

            assertThat(output).startsWith("browser ");
            Shell.awaitEnd(Long.parseLong(output.substring("browser ".length())));
        }
    }
}
