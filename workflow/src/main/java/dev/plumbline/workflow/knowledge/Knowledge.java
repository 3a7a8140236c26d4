package dev.plumbline.workflow.knowledge;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plumbline.core.config.Config;
import java.nio.file.Path;
import java.util.List;

/** A checkout's project docs, standing decisions and wiki, as they were when it was read. */
public final class Knowledge {
    /** What one agent run should know of. Paths are from the top of the checkout. */
    public record Briefing(List<Doc> docs, List<Decision> decisions, List<Page> wiki) {}

    public record Doc(
            String path,
            String summary,
            @JsonProperty("read_when") String readWhen) {}

    public record Decision(String id, String rule, String path) {}

    public record Page(
            String id,
            String path,
            String summary,
            @JsonProperty("read_when") String readWhen,
            @JsonProperty("source_roots") List<String> sourceRoots) {}

    private final List<Note<DocHeader>> docs;
    private final List<Note<DecisionHeader>> decisions;
    private final Wiki wiki;

    private Knowledge(Library library) {
        docs = library.docs();
        decisions = library.decisions();
        wiki = library.wiki();
    }

    /** Whatever is missing, broken or an unfilled template is left out; {@code plumb doctor} reports it. */
    public static Knowledge read(Path checkout, Config.Project config) {
        return new Knowledge(new Library(checkout, config));
    }

    /** {@code paths} are the files or folders that the work touches; none if they are not known yet. */
    public Briefing forRole(String role, String request, List<String> paths) {
        return new Briefing(
                docsFor(role),
                decisionsOn(paths),
                wiki.route(request, paths).stream().map(WikiPage::entry).toList());
    }

    private List<Doc> docsFor(String role) {
        return docs.stream()
                .filter(doc -> Category.of(doc.path()).orElseThrow().isReadBy(role))
                .flatMap(doc -> doc.sound().stream()
                        .map(header -> new Doc(doc.path(), Note.line(header.summary()), Note.line(header.readWhen()))))
                .toList();
    }

    private List<Decision> decisionsOn(List<String> paths) {
        return decisions.stream()
                .flatMap(note -> note.sound().stream()
                        .filter(DecisionHeader::isAccepted)
                        .filter(header -> paths.isEmpty()
                                || header.scope().isEmpty()
                                || new Area(header.scope()).closeness(paths) > 0)
                        .map(header -> new Decision(
                                DecisionHeader.idOf(note).orElseThrow(), Note.line(header.rule()), note.path())))
                .toList();
    }
}
