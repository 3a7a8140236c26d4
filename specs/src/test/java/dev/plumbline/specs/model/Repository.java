package dev.plumbline.specs.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Git;
import dev.plumbline.specs.openspec.OpenSpec;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** An OpenSpec project with one capability, {@code cart}, and real git. */
record Repository(Path root) {
    static final String HEAD = "# cart\n\n## Purpose\nWhat a shopper sees.\n\n## Requirements\n";

    private static final String TRUTH = "openspec/specs/cart/spec.md";

    Repository truth(String requirements) {
        return write(TRUTH, HEAD + requirements);
    }

    String truth() {
        return TextFiles.readExact(root.resolve(TRUTH)).substring(HEAD.length());
    }

    Repository delta(String change, String text) {
        return write("openspec/changes/" + change + "/specs/cart/spec.md", text);
    }

    Repository modify(String change, String requirements) {
        return delta(change, "## MODIFIED Requirements\n" + requirements);
    }

    Repository write(String file, String text) {
        AtomicFiles.write(root.resolve(file), text);
        return this;
    }

    Repository commit() {
        git("add", "-A");
        git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-qm", "step");
        return this;
    }

    String git(String... arguments) {
        return new Git(caller()).run(arguments);
    }

    Merger merger() {
        return new Merger(new OpenSpec(root, "openspec"), caller());
    }

    Merger.Outcome merge(String change) {
        return merger().merge(List.of(change)).getFirst();
    }

    String diagnostics(String change) {
        return String.join(
                "\n", merge(change).diagnostics().stream().map(Diagnostic::text).toList());
    }

    Repository apply(String change) {
        Merger.Outcome outcome = merge(change);
        assertThat(outcome.diagnostics()).isEmpty();
        return write(TRUTH, Objects.requireNonNull(outcome.updates().getFirst().text()));
    }

    private Caller caller() {
        return Caller.silent(
                root,
                Map.of(
                        "PATH",
                        System.getenv("PATH"),
                        "GIT_CONFIG_NOSYSTEM",
                        "1",
                        "GIT_CEILING_DIRECTORIES",
                        root.resolve("../..").normalize().toString()));
    }
}
