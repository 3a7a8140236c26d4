package dev.plumbline.browser.page;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.browser.cdp.Channel;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.files.TextFiles;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * What pages are shown on. Sizes are in CSS pixels.
 *
 * @param mobile whether it has a touch screen and lays pages out by their viewport tag
 * @param userAgent null for the browser's own
 */
public record Device(
        String name,
        int width,
        int height,
        double scale,
        boolean mobile,
        @Nullable String userAgent) {
    public static final Device DEFAULT = window("1280x720", 1);

    private static final double SMALLEST_SCALE = 0.1;
    private static final int LARGEST_SCALE = 5;
    private static final int TOUCH_POINTS = 5;

    public Device {
        if (!(scale >= SMALLEST_SCALE && scale <= LARGEST_SCALE)) {
            throw invalid(scale + " is not a scale.", "Give one from " + SMALLEST_SCALE + " to " + LARGEST_SCALE + ".");
        }
    }

    /** A desktop window of a size such as "1280x720". */
    public static Device window(String size, double scale) {
        try {
            String[] sides = Config.Browser.checkViewport(size).split("x", 2);
            return new Device("window", Integer.parseInt(sides[0]), Integer.parseInt(sides[1]), scale, false, null);
        } catch (IllegalArgumentException e) {
            throw invalid("'" + size + "' is not a size.", String.valueOf(e.getMessage()));
        }
    }

    /** Letter case, spaces and dashes do not matter: "iPhone 15" is "iphone-15". */
    public static Device named(String name) {
        List<Device> known = TextFiles.resource(Device.class, "devices.txt")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(line -> fromRow(line.split(" +", 5)))
                .toList();
        return known.stream()
                .filter(device -> letters(device.name()).equals(letters(name)))
                .findFirst()
                .orElseThrow(() -> PlumbException.usage(
                        "BROWSER_DEVICE_UNKNOWN",
                        "There is no device '" + name + "'.",
                        Names.suggest(name, known.stream().map(Device::name).toList())));
    }

    public Device inLandscape() {
        return new Device(name, Math.max(width, height), Math.min(width, height), scale, mobile, userAgent);
    }

    /** Such as "393x852 at scale 3". */
    public String dimensions() {
        return width + "x" + height + " at scale " + String.valueOf(scale).replaceFirst("\\.0$", "");
    }

    /** Shows all present and future tabs on it, and gives Chrome's answers to come. */
    public List<CompletableFuture<?>> useIn(Setups setups) {
        return setups.set("device", this::sendTo);
    }

    /** Lets future tabs have the real window and screen. */
    public static void stopUsing(Setups setups) {
        setups.remove("device");
    }

    /** Lets one tab fill its window, for a person. */
    public static void leave(Channel tab) {
        tab.tell("Emulation.clearDeviceMetricsOverride", Map.of());
    }

    private CompletableFuture<?> sendTo(Setups.Part part) {
        Channel channel = part.channel();
        var agent =
                channel.send("Network.setUserAgentOverride", Map.of("userAgent", requireNonNullElse(userAgent, "")));
        if (part.kind() != Setups.Kind.WORKER) {
            channel.tell(
                    "Emulation.setTouchEmulationEnabled", Map.of("enabled", mobile, "maxTouchPoints", TOUCH_POINTS));
        }
        // Frames take their measures from their tab.
        return part.kind() == Setups.Kind.TAB ? channel.send("Emulation.setDeviceMetricsOverride", metrics()) : agent;
    }

    private Map<String, ?> metrics() {
        String orientation = width > height ? "landscapePrimary" : "portraitPrimary";
        return Map.of(
                "width", width,
                "height", height,
                "screenWidth", width,
                "screenHeight", height,
                "deviceScaleFactor", scale,
                "mobile", mobile,
                "screenOrientation", Map.of("type", orientation, "angle", mobile && width > height ? 90 : 0));
    }

    private static Device fromRow(String[] cells) {
        int width = Integer.parseInt(cells[1]);
        int height = Integer.parseInt(cells[2]);
        boolean mobile = cells.length > 4;
        return new Device(cells[0], width, height, Double.parseDouble(cells[3]), mobile, mobile ? cells[4] : null);
    }

    private static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[\\s_-]", "");
    }

    private static PlumbException invalid(String message, String fix) {
        return PlumbException.usage("BAD_USAGE", message, fix);
    }
}
