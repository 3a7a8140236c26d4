package dev.plumbline.app.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.Caller;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.process.Git;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
    @TempDir
    Path temporary;

    private Caller caller() {
        return Caller.silent(temporary, Map.of("PATH", System.getenv("PATH"), "HOME", temporary.toString()));
    }

    @Test
    void catchesTheFalseDoneAndEndsWithTheBranchAndTheEvidence() {
        var shown = (Demo.Shown) new Demo("my shop", null, false).run(caller());

        assertThat(shown.change().caught()).containsExactly("TESTS_FAILED");
        assertThat(shown.commit()).contains("red before, green now", "shop/Cart.java", "openspec/specs/cart/spec.md");
        assertThat(shown.screenshots())
                .hasSize(2)
                .allSatisfy(file -> assertThat(Path.of(file)).isNotEmptyFile());
        assertThat(new Git(caller().in(temporary.resolve("my shop"))).run("status", "--porcelain"))
                .isEmpty();
    }

    @Test
    void neverWritesIntoAFolderThatHasFiles() {
        AtomicFiles.write(temporary.resolve("mine/notes.txt"), "mine");

        assertThatThrownBy(() -> new Demo("mine", null, false).run(caller()))
                .hasMessageContaining("DEMO_FOLDER_NOT_EMPTY");
    }
}
