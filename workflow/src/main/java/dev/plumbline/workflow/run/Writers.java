package dev.plumbline.workflow.run;

import dev.plumbline.workflow.forge.Forge;
import java.util.HashMap;
import java.util.Map;

/** Who has write access, asked once for each person. */
final class Writers {
    private final Forge forge;
    private final Map<String, Boolean> known = new HashMap<>();

    Writers(Forge forge) {
        this.forge = forge;
    }

    boolean include(String login) {
        return known.computeIfAbsent(login, forge::canWrite);
    }
}
