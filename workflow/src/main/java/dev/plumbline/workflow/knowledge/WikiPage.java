package dev.plumbline.workflow.knowledge;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.data.Default;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One file of the wiki, ready to be ranked. */
final class WikiPage {
    /** How many mentions in the body one mention in the front matter or the title is worth. */
    private static final int LABEL_WEIGHT = 5;

    /** {@code sourceRoots} are globs for the code that the page is about. */
    record Header(
            @Default("") String id,
            @Default("") String summary,
            @JsonProperty("read_when") List<String> readWhen,
            @JsonProperty("source_roots") List<String> sourceRoots,
            List<String> tags) {}

    private final Note<Header> note;
    private final Area area;
    private final Set<String> labels = new HashSet<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private final int length;
    private @Nullable Outline outline;

    private WikiPage(Note<Header> note) {
        this.note = note;
        area = new Area(note.header() == null ? List.of() : note.header().sourceRoots());
        note.sound().ifPresent(header -> {
            String title = note.body().stripLeading().lines().findFirst().orElse("");
            Stream.of(
                            List.of(id(), header.summary(), title.startsWith("#") ? title : ""),
                            header.readWhen(),
                            header.tags())
                    .flatMap(List::stream)
                    .forEach(label -> Terms.of(label, labels::add));
            labels.forEach(term -> counts.put(term, LABEL_WEIGHT));
            Terms.of(note.body(), term -> counts.merge(term, 1, Integer::sum));
        });
        length = counts.values().stream().mapToInt(Integer::intValue).sum();
    }

    static WikiPage parse(String path, String text) {
        Note<Header> note = Note.parse(path, text, Header.class, "WIKI");
        // A table of contents for people needs no front matter, and is never routed.
        if (note.fileName().matches("(?i)(?:readme|index)\\.md") && note.bodyLine() == 1) {
            return new WikiPage(new Note<>(path, null, text, 1, List.of()));
        }
        return new WikiPage(note.checked(header -> faults(header, note.body())));
    }

    static WikiPage unreadable(String path, List<Diagnostic> faults) {
        return new WikiPage(Note.unreadable(path, faults));
    }

    private static Stream<Diagnostic> faults(Header header, String body) {
        String code = "WIKI_FRONTMATTER_FIELD";
        Stream.Builder<Diagnostic> faults = Stream.builder();
        if (header.summary().isBlank()) {
            faults.add(Diagnostic.error(code, "'summary' is missing.", "Say in one line what the page holds."));
        }
        if (Note.line(header.readWhen()).isEmpty()) {
            faults.add(Diagnostic.warning(code, "'read_when' is missing.", "Say when an agent should open the page."));
        }
        if (body.isBlank()) {
            faults.add(Diagnostic.error("WIKI_EMPTY", "The page has no text.", "Write it, or delete the file."));
        }
        return faults.build();
    }

    Note<Header> note() {
        return note;
    }

    /** Made on first use: routing needs none. */
    synchronized Outline outline() {
        if (outline == null) {
            outline = Outline.of(note.body(), note.bodyLine());
        }
        return outline;
    }

    Area area() {
        return area;
    }

    /** The file's name, unless the front matter gives one. */
    String id() {
        String given = note.header() == null ? "" : Note.line(note.header().id());
        return given.isEmpty() ? note.fileName().substring(0, note.fileName().length() - ".md".length()) : given;
    }

    boolean isSound() {
        return length > 0;
    }

    boolean isLabelled(String term) {
        return labels.contains(term);
    }

    int count(String term) {
        return counts.getOrDefault(term, 0);
    }

    Set<String> terms() {
        return counts.keySet();
    }

    int length() {
        return length;
    }

    Knowledge.Page entry() {
        Header header = note.sound().orElseThrow();
        return new Knowledge.Page(
                id(), note.path(), Note.line(header.summary()), Note.line(header.readWhen()), header.sourceRoots());
    }
}
