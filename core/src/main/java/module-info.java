import org.jspecify.annotations.NullMarked;

/** What every other module shares. */
@NullMarked
module dev.plumbline.core {
    requires transitive org.jspecify;
    requires transitive tools.jackson.databind;
    requires transitive org.snakeyaml.engine;
    requires info.picocli;
    requires org.apache.commons.text;

    exports dev.plumbline.core;
    exports dev.plumbline.core.command;
    exports dev.plumbline.core.config;
    exports dev.plumbline.core.data;
    exports dev.plumbline.core.files;
    exports dev.plumbline.core.process;
}
