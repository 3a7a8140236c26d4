import org.jspecify.annotations.NullMarked;

/** Specs, deltas, test reports and coverage. */
@NullMarked
module dev.plumbline.specs {
    requires transitive dev.plumbline.core;
    requires com.ctc.wstx;
    requires io.github.javadiffutils;
    requires java.xml;

    exports dev.plumbline.specs;
    exports dev.plumbline.specs.plan;
}
