import org.jspecify.annotations.NullMarked;

/** Runs coding agents. */
@NullMarked
module dev.plumbline.agents {
    requires transitive dev.plumbline.core;
    requires tools.jackson.dataformat.toml;

    exports dev.plumbline.agents;
    exports dev.plumbline.agents.hosts;
}
