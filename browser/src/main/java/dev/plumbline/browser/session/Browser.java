package dev.plumbline.browser.session;

import dev.plumbline.browser.cdp.CdpException;
import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.browser.launch.Chrome;
import dev.plumbline.browser.launch.Reach;
import dev.plumbline.browser.launch.Settings;
import dev.plumbline.browser.page.Device;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.snapshot.View;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Deadline;
import dev.plumbline.core.PlumbException;

/** A running browser and its tabs. */
public final class Browser implements AutoCloseable {
    private final Chrome chrome;
    private final Trail trail = new Trail();
    private final Page.Shared shared;
    private final Tabs tabs;
    private final Downloads downloads;

    private Browser(Chrome chrome, Page.Shared shared, Caller caller) {
        this.chrome = chrome;
        this.shared = shared;
        tabs = new Tabs(chrome.channel(), shared);
        downloads = new Downloads(chrome.channel(), Reach.folder(caller, "downloads"), shared, tabs);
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

    public Chrome chrome() {
        return chrome;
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
        return downloads;
    }

    /** The browser's own channel. */
    public Channel channel() {
        return chrome.channel();
    }

    public Page.Shared shared() {
        return shared;
    }

    public Trail trail() {
        return trail;
    }

    /** Whether it is the user's own, as opposed to one that was launched for the session. */
    public boolean isAttached() {
        return false;
    }

    public boolean isConnected() {
        return chrome.channel().isOpen();
    }

    public void closeTabs() {
        tabs.all().forEach(tabs::close);
    }

    void dropEndedTabs() {
        tabs.dropEnded();
    }

    @Override
    public void close() {
        chrome.close();
    }
}
