import org.jspecify.annotations.NullMarked;

/** Takes a change from request to delivery. */
@NullMarked
module dev.plumbline.workflow {
    requires transitive dev.plumbline.core;
    requires transitive dev.plumbline.agents;
    requires dev.plumbline.browser;
    requires dev.plumbline.specs;
    requires org.commonmark;
    requires java.net.http;
    requires java.xml;

    exports dev.plumbline.workflow;
    exports dev.plumbline.workflow.knowledge;
    exports dev.plumbline.workflow.run;
    exports dev.plumbline.workflow.state;
    exports dev.plumbline.workflow.store;
}
