package dev.plumbline.browser.verbs.read;

import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.page.Page;
import dev.plumbline.browser.page.Screenshots;
import dev.plumbline.browser.picture.Box;
import dev.plumbline.browser.picture.Labels;
import dev.plumbline.browser.picture.Region;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.snapshot.Excerpt;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "browser screenshot",
        effect = Verb.Effect.ADDS,
        summary = "Save a picture of the viewport, the page or an element, and print its path",
        daemon = true)
public record ScreenshotVerb(
        @Arg("A .png, .jpg or .webp file (default: a new one under PLUMB_HOME)") @Nullable
        String file,

        @Option("The whole page, not only the viewport") boolean fullPage,
        @Option(Target.HELP) @Nullable String element,

        @Option("Only X,Y,WIDTH,HEIGHT of the viewport, or with --full-page of the page") @Nullable
        String clip,

        @Option("Draw each control's ref on it, and list them")
        boolean labels,

        SessionOptions options)
        implements TabVerb {
    private static final Pattern CLIP =
            Pattern.compile(String.join("[, ]+", Collections.nCopies(4, "(\\d{1,7}(?:\\.\\d+)?)")));
    private static final int LEGEND_BUDGET = 20_000;

    /** {@code omittedPixels} is the height that was cut off a very long picture. */
    public record Saved(String path, List<String> labels, long omittedPixels) implements Reply {
        @Override
        public String text() {
            var legend = Excerpt.of(labels, LEGEND_BUDGET);
            List<String> lines = new ArrayList<>(legend.lines());
            lines.addFirst(path);
            if (legend.omitted() > 0) {
                lines.add("… " + Names.count(legend.omitted(), "more label") + ": use --json to see all");
            }
            if (omittedPixels > 0) {
                lines.add("… " + Names.count(omittedPixels, "more pixel") + " below: use --full-page with --clip");
            }
            return String.join("\n", lines);
        }
    }

    @Override
    public Session.Task<Reply> task(Caller caller) {
        if (element != null && (fullPage || clip != null)) {
            throw PlumbException.usage(
                    "BAD_USAGE", "--element goes with neither --full-page nor --clip.", "Keep one of them.");
        }
        var destination = Destination.of(caller, file, "screenshots", List.of(".png", ".jpg", ".jpeg", ".webp"));
        Screenshots.Format format = switch (destination.ending()) {
            case ".png" -> Screenshots.Format.PNG;
            case ".webp" -> Screenshots.Format.WEBP;
            default -> Screenshots.Format.JPEG;
        };
        Target target = element == null ? null : Target.parse(element);
        Box part = clip == null ? null : box(clip);
        return (tab, deadline) -> {
            Page page = tab.page();
            if (target == null && part == null && !fullPage && !labels) {
                return new Saved(
                        show(destination, Screenshots.ofViewport(page, format, deadline), caller), List.of(), 0);
            }
            Region region =
                    target == null ? Region.of(page, fullPage, part, deadline) : Region.of(page, target, deadline);
            try (Labels drawn = labels ? Labels.draw(tab, region, deadline) : null) {
                String path = show(destination, region.capture(page, format, deadline), caller);
                return new Saved(path, drawn == null ? List.of() : drawn.legend(), region.omitted());
            }
        };
    }

    private static String show(Destination destination, byte[] picture, Caller caller) {
        String path = destination.write(picture);
        caller.show(destination.path());
        return path;
    }

    private static Box box(String clip) {
        Matcher numbers = CLIP.matcher(clip.strip());
        double[] sides = numbers.matches()
                ? IntStream.rangeClosed(1, 4)
                        .mapToObj(numbers::group)
                        .mapToDouble(Double::parseDouble)
                        .toArray()
                : new double[4];
        if (sides[2] == 0 || sides[3] == 0) {
            throw PlumbException.usage(
                    "BAD_USAGE", "'" + clip + "' is not an area.", "Give X,Y,WIDTH,HEIGHT, such as 0,0,400,300.");
        }
        return new Box(sides[0], sides[1], sides[2], sides[3]);
    }
}
