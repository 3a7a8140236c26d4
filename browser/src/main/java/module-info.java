import org.jspecify.annotations.NullMarked;

/** Drives Chrome over the DevTools protocol. */
@NullMarked
module dev.plumbline.browser {
    requires transitive dev.plumbline.core;
    requires java.xml;
    requires java.net.http;
    requires jdk.security.auth;
    requires org.apache.commons.compress;
    requires org.jsoup;

    exports dev.plumbline.browser;
}
