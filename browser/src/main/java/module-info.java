import org.jspecify.annotations.NullMarked;

/** Drives Chrome over the DevTools protocol. */
@NullMarked
module dev.plumbline.browser {
    requires transitive dev.plumbline.core;
    requires java.xml;
    requires jdk.security.auth;

    exports dev.plumbline.browser;
}
