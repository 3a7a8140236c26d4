package dev.plumbline.app.demo;

import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.TextFiles;
import java.util.List;
import java.util.Map;

/**
 * The demo's story.
 *
 * @param project the files to start from, each under {@code project/}
 */
record DemoScript(String change, String request, List<String> project, List<Turn> turns) {
    /** One agent run; {@code files} maps each path that it writes to the resource with the content. */
    record Turn(String role, Map<String, String> files, String says, String result) {}

    static DemoScript load() {
        return new Yaml(resource("script.yaml"), "script.yaml", "DEMO_INVALID").as(DemoScript.class);
    }

    static String resource(String name) {
        return TextFiles.resource(DemoScript.class, name);
    }
}
