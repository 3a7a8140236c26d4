package dev.plumbline.browser.act;

import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Reply;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a navigation or an action did. Parts with nothing to say are left out.
 *
 * @param url the tab's address, if it is new
 * @param events dialogs, tabs, downloads and errors
 * @param changes snapshot lines that came ("+ "), went ("- ") or changed places ("~ ")
 * @param pending what was still loading when the wait ended
 */
public record Outcome(
        String done,
        @Nullable String url,
        @Nullable String title,
        List<String> events,
        List<String> changes,
        List<String> pending)
        implements Reply {
    public static Outcome of(String done) {
        return new Outcome(done, null, null, List.of(), List.of(), List.of());
    }

    @Override
    public String text() {
        return Stream.of(
                        Stream.of(done),
                        Stream.ofNullable(url).map(address -> "url: " + address),
                        Stream.ofNullable(title).filter(name -> !name.isEmpty()).map(name -> "title: " + name),
                        events.stream(),
                        changes.stream(),
                        pending.stream().map(work -> "still loading: " + work))
                .flatMap(lines -> lines)
                .collect(joining("\n"));
    }
}
