package dev.plumbline.workflow.store;

import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.workflow.definitions.Definitions;
import dev.plumbline.workflow.state.Status;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;

/** The config and the overrides that a change keeps until a person resumes it. */
public record Pinned(String configText, Definitions definitions) {

    /** As the user's checkout has them now. */
    public static Pinned in(Project project) {
        return new Pinned(project.configText(), Definitions.in(project.root()));
    }

    /** A delivered change keeps none; if it is taken up again, the user's present ones apply. */
    static Pinned of(Project project, Saved saved) {
        if (saved.state().position().status() == Status.DELIVERED
                && Files.exists(project.root().resolve(ConfigFile.PATH))) {
            return in(project);
        }
        String config = saved.commit() + ":" + saved.layout().pinnedConfig();
        String definitions = saved.commit() + ":" + saved.layout().pinnedDefinitions();
        Map<String, String> texts = project.git().blobs(List.of(config, definitions));
        return new Pinned(
                texts.getOrDefault(config, ""),
                new Yaml(
                                texts.getOrDefault(definitions, ""),
                                saved.layout().pinnedDefinitions(),
                                "CHANGE_RECORD_INVALID")
                        .as(Definitions.class));
    }

    public Config config() {
        return ConfigFile.parse(configText);
    }
}
