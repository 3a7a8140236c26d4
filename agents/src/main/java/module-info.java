import org.jspecify.annotations.NullMarked;

/** Runs coding agents. */
@NullMarked
module dev.plumbline.agents {
    requires transitive dev.plumbline.core;

    exports dev.plumbline.agents;
}
