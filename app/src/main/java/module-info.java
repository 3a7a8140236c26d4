import org.jspecify.annotations.NullMarked;

/** Wiring: the command line and the daemon. */
@NullMarked
module dev.plumbline.app {
    requires dev.plumbline.core;
    requires dev.plumbline.agents;
    requires dev.plumbline.browser;
    requires dev.plumbline.specs;
    requires dev.plumbline.workflow;
    requires jdk.net;
}
