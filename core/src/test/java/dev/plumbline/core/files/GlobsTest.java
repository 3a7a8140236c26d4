package dev.plumbline.core.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.NotEmpty;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            **/*.xml           | a.xml           | true
            **/*.xml           | a/b/c.xml       | true
            *.xml              | a/b.xml         | false
            a?c                | a/c             | false
            a.c                | abc             | false
            *.{js,ts}          | a.ts            | true
            ./test/            | test/deep/a.js  | true
            test               | tests/a.js      | false
            test\\*.js         | test/a.js       | true
            app/[id]/(x)+.js   | app/[id]/(x)+.js | true
            test !test/data    | test/data/a.txt | false
            !test              | src/a.js        | false
            """)
    void matchesAsNpmAndGitDo(String globs, String path, boolean expected) {
        assertThat(Globs.of(List.of(globs.split(" "))).matches(path)).isEqualTo(expected);
    }

    @Property(seed = "1")
    void aStarStandsForOneNameAndTwoForAny(@ForAll @Size(min = 2, max = 6) List<@AlphaChars @NotEmpty String> names) {
        String path = String.join("/", names) + ".x";
        assertThat(Globs.of(List.of("*/".repeat(names.size() - 1) + "*.x")).matches(path))
                .isTrue();
        assertThat(Globs.of(List.of("*/".repeat(names.size() - 2) + "*.x")).matches(path))
                .isFalse();
        assertThat(Globs.of(List.of("**/" + names.getLast() + ".x")).matches(path))
                .isTrue();
    }

    @Property(seed = "1")
    void anyGlobExcludesWhatItIncludes(@ForAll String glob, @ForAll String path) {
        assertThat(Globs.of(List.of(glob, "!" + glob)).matches(path)).isFalse();
    }

    @Test
    void findsFilesOutsideDependenciesUnlessTheyAreNamed(@TempDir Path root) {
        Stream.of("a.xml", "out/b.xml", "out/c.txt", "node_modules/d.xml", ".git/e.xml")
                .forEach(name -> AtomicFiles.write(root.resolve(name), ""));
        assertThat(Globs.of(List.of("**/*.xml", "missing/*")).find(root))
                .containsExactly(root.resolve("a.xml"), root.resolve("out/b.xml"));
        assertThat(Globs.of(List.of("node_modules/*.xml")).find(root))
                .containsExactly(root.resolve("node_modules/d.xml"));
    }
}
