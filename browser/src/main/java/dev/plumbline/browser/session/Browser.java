package dev.plumbline.browser.session;

import static java.util.Objects.requireNonNull;

import dev.plumbline.browser.attach.Endpoint;
import dev.plumbline.browser.attach.Provider;
import dev.plumbline.browser.attach.UserBrowser;
import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.launch.Chrome;
import dev.plumbline.browser.launch.Reach;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.launch.TabHost;
import dev.plumbline.browser.page.Device;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;
import org.jspecify.annotations.Nullable;

/** A running browser and its tabs. */
public final class Browser implements AutoCloseable {
    private final TabHost host;
    private final Trail trail = new Trail();
    private final Page.Shared shared;
    private final Tabs tabs;
    private final @Nullable Downloads downloads;

    private Browser(TabHost host, Page.Shared shared, Caller caller) {
        this.host = host;
        this.shared = shared;
        tabs = new Tabs(host, shared);
        downloads =
                isAttached() ? null : new Downloads(host.channel(), Reach.folder(caller, "downloads"), shared, tabs);
        tabs.follow();
    }

    /** One that belongs to no session. {@code holder} is who others are told has its profile. */
    public static Browser launch(Settings settings, String holder, Deadline deadline) {
        return launch(settings, holder, Page.Shared.of(settings.caller()), deadline);
    }

    /** One with the sign-ins of the settings' profile, which is itself left alone. */
    public static Browser launchOnCopy(Settings settings, Deadline deadline) {
        return new Browser(
                Chrome.launchOnCopy(settings, deadline), Page.Shared.of(settings.caller()), settings.caller());
    }

    static Browser launch(Settings settings, String holder, Page.Shared shared, Deadline deadline) {
        settings.viewport().ifPresent(size -> Device.window(size, 1).useIn(shared.setups()));
        return new Browser(Chrome.launch(settings, holder, deadline), shared, settings.caller());
    }

    static Browser attach(Endpoint endpoint, Caller caller, Page.Shared shared, Deadline deadline) {
        Guest.prepare(shared);
        return new Browser(UserBrowser.connect(endpoint, caller, deadline), shared, caller);
    }

    /** Only for one that we launched. */
    public Chrome chrome() {
        return (Chrome) host;
    }

    public String version() {
        return host.version();
    }

    /** Whether it is the user's own, as opposed to one that was launched for the session. */
    public boolean isAttached() {
        return host instanceof UserBrowser;
    }

    /** Refuses, in the user's own browser, what is not confined to our tabs. */
    public void requireOwn(String what) {
        if (isAttached()) {
            throw new PlumbException(
                    Provider.UNSUPPORTED,
                    "In the user's own browser, Plumbline leaves " + what + " alone.",
                    "Use another --session, with a browser of its own.");
        }
    }

    /** The tab that commands act on, opened if there is none. A crashed one is reported once, and then replaced. */
    public View tab(Deadline deadline) {
        return tabs.current(deadline);
    }

    /** Runs a command in the current tab, unless a dialog stands in its way or comes to. */
    <T> T inTab(Session.Task<T> task, Deadline deadline) {
        shared.dialogs().check();
        try {
            return task.run(tab(deadline), deadline);
        } catch (CdpException | PlumbException e) {
            shared.dialogs().check();
            throw e;
        }
    }

    public Tabs tabs() {
        return tabs;
    }

    public Downloads downloads() {
        requireOwn("the download folder");
        return requireNonNull(downloads);
    }

    /** The browser's own channel. */
    public Channel channel() {
        return host.channel();
    }

    public Page.Shared shared() {
        return shared;
    }

    public Trail trail() {
        return trail;
    }

    public boolean isConnected() {
        return host.channel().isOpen();
    }

    public void closeTabs() {
        tabs.all().forEach(tabs::close);
    }

    void dropEndedTabs() {
        tabs.dropEnded();
    }

    @Override
    public void close() {
        host.close();
    }
}
