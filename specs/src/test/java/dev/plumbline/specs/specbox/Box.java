package dev.plumbline.specs.specbox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.specs.model.Merger;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A spec-box project whose {@code cart} feature takes the deltas of a change. */
record Box(Path root) {
    static final String CART = "specs/cart.spec.yml";
    static final String HEAD = "feature: Cart\ncode: cart\nspecs-unit:\n";

    Box write(String file, String text) {
        AtomicFiles.write(root.resolve(file), text);
        return this;
    }

    SpecBox format() {
        return new SpecBox(
                root, SpecBoxProject.open(root, ConfigFile.parse("").spec().specBox()));
    }

    Caller caller() {
        return Caller.silent(root, Map.of("PATH", System.getenv("PATH")));
    }

    Merger.Outcome merge(String change) {
        return new Merger(format(), caller()).merge(List.of(change)).getFirst();
    }

    Merger.Outcome merge(String truth, String delta) {
        return write(CART, truth)
                .write(".plumb/changes/c/specs/cart.yml", delta)
                .merge("c");
    }

    /** The cart's text after a delta that must merge; null if its file goes. */
    String apply(String truth, String sections) {
        return textOf(merge(truth, "code: cart\n" + sections));
    }

    static String textOf(Merger.Outcome outcome) {
        assertThat(outcome.diagnostics()).noneMatch(fault -> fault.severity() == Diagnostic.Severity.ERROR);
        return outcome.updates().getFirst().text();
    }

    static List<String> codes(List<Diagnostic> diagnostics) {
        return diagnostics.stream().map(Diagnostic::code).toList();
    }
}
