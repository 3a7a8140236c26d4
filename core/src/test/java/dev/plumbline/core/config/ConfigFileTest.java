package dev.plumbline.core.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConfigFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            version: 1~testing:~  comand: x        | yaml:3 | Did you mean 'command'?
            ~autonomy: total                       | yaml:2 | supervised, checkpoint, autonomous
            testing:~  timeoutMinutes: -1          | yaml:2 | a whole number
            testing: npm test                      | yaml:1 | must hold keys and values
            testing:~  command: [a, b]             | yaml:2 | must be a single value
            autonomy: autonomous~autonomy: x       | yaml:2 | given twice
            testing:~\tcommand: x                  | yaml:2 | not valid YAML
            app:~  url: http://localhost         | yaml:2 | Give app.start too
            version: 2~newKey: 1                   | yaml:  | Upgrade Plumbline
            """)
    void aFaultIsNamedWithItsLine(String lines, String place, String hint) {
        assertThatThrownBy(() -> ConfigFile.parse(lines.replace('~', '\n')))
                .hasMessageContainingAll("CONFIG_INVALID", place, hint);
    }

    @Test
    void anEmptyFileGivesTheDefaults() {
        Config config = ConfigFile.parse("# nothing yet\n");
        assertThat(config.autonomy()).isEqualTo(Config.Autonomy.SUPERVISED);
        assertThat(config.app().timeoutSeconds()).isEqualTo(60);
        assertThat(config.testing().command()).isNull();
    }

    @Test
    void aFileSavedOnWindowsIsFoundFromASubfolder() {
        AtomicFiles.write(
                folder.resolve(ConfigFile.PATH), "\uFEFFautonomy: Autonomous\r\n\r\ntesting:\r\n  reports: a.xml\r\n");
        Config config = ConfigFile.load(Folders.create(folder.resolve("src/deep")));
        assertThat(config.autonomy()).isEqualTo(Config.Autonomy.AUTONOMOUS);
        assertThat(config.testing().reports()).containsExactly("a.xml");
    }

    @Test
    void theSearchStopsAtTheCheckout() {
        AtomicFiles.write(folder.resolve(ConfigFile.PATH), "");
        Folders.create(folder.resolve("inner/.git"));
        assertThat(ConfigFile.findProject(folder.resolve("inner"))).isEmpty();
    }
}
