package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.config.Config;
import java.nio.file.Path;
import java.util.List;

/** Where one checkout keeps its knowledge. */
public record Library(Path root, Config.Project config) {
    public Library {
        root = root.toAbsolutePath().normalize();
    }

    Path docsFolder() {
        return root.resolve(config.docs()).normalize();
    }

    Path wikiFolder() {
        return root.resolve(config.wiki()).normalize();
    }

    List<Note<DocHeader>> docs() {
        return DocHeader.readAll(root, docsFolder());
    }

    List<Note<DecisionHeader>> decisions() {
        return DecisionHeader.readAll(root, docsFolder());
    }

    Wiki wiki() {
        return Wiki.read(root, wikiFolder());
    }
}
