package dev.plumbline.browser.verbs.tabs;

import dev.plumbline.browser.act.Step;
import dev.plumbline.browser.page.Device;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.Setups;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.Replayable;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Default;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** The verbs that set what pages are shown on. Each setting holds for all tabs and frames, later ones too. */
public final class ScreenVerbs {
    private ScreenVerbs() {}

    public enum Scheme {
        LIGHT,
        DARK,
        NONE
    }

    @Verb(name = "browser viewport", summary = "Show pages in a desktop window of this size", daemon = true)
    public record Viewport(
            @Arg("Width and height in CSS pixels, such as 1280x720")
            String size,

            @Option("Device pixels for each CSS pixel") @Default("1")
            double scale,

            SessionOptions options)
            implements Replayable {
        @Override
        public Session.Task<Reply> task(Caller caller) {
            var window = Device.window(size, scale);
            return show(window, "viewport: " + window.dimensions());
        }
    }

    @Verb(
            name = "browser device",
            summary = "Show pages as a phone, a tablet or a desktop does",
            details = "Sets size, scale, touch and user agent. Reload a page that looks at them only as it loads.",
            daemon = true)
    public record Emulate(
            @Arg("Such as iphone-15, pixel-7, ipad or desktop")
            String name,

            @Option("Turn it on its side") boolean landscape,
            SessionOptions options)
            implements Replayable {
        @Override
        public Session.Task<Reply> task(Caller caller) {
            Device device = landscape ? Device.named(name).inLandscape() : Device.named(name);
            return show(
                    device,
                    "device: " + device.name() + ", " + device.dimensions() + (device.mobile() ? ", touch" : ""));
        }
    }

    @Verb(name = "browser color-scheme", summary = "Set the colour scheme that pages are told to prefer", daemon = true)
    public record ColorScheme(
            @Arg("The scheme (none is the browser's own)") Scheme scheme, SessionOptions options)
            implements Replayable {
        @Override
        public Session.Task<Reply> task(Caller caller) {
            var feature =
                    Map.of("name", "prefers-color-scheme", "value", scheme == Scheme.NONE ? "" : Names.of(scheme));
            Setups.Setup setup =
                    part -> part.channel().send("Emulation.setEmulatedMedia", Map.of("features", List.of(feature)));
            return change("color scheme: " + Names.of(scheme), setups -> setups.set("color scheme", setup));
        }
    }

    private static Session.Task<Reply> show(Device device, String done) {
        return change(done, device::useIn);
    }

    private static Session.Task<Reply> change(String done, Function<Setups, List<CompletableFuture<?>>> change) {
        return (tab, deadline) -> Step.run(tab, done, deadline, () -> {
            Page page = tab.page();
            change.apply(page.setups()).forEach(deadline::await);
            // A page hears of a new size or scheme only with its next frame.
            page.read(world -> world.call("rest", deadline, true), deadline);
        });
    }
}
