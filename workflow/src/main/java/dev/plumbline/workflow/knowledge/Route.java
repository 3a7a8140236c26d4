package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import java.io.File;
import java.util.List;

@Verb(
        name = "route",
        effect = Verb.Effect.READS,
        summary = "Name the one or two wiki pages to read for a path or a question",
        details = "Pages whose source_roots hold the path come first, then pages about the words.",
        daemon = true)
record Route(@Arg("Files, folders or words") List<String> query) {
    Reply run(Caller caller) {
        Library library = Library.find(caller);
        List<String> paths = query.stream()
                .flatMap(word -> References.existing(caller.directory(), word).stream())
                .map(library::relative)
                .toList();
        Wiki wiki = library.wiki();
        // The folders above the project are no part of the question.
        String words = Wiki.question(query).replace(library.root() + File.separator, "");
        return Pages.of(
                wiki.route(words, paths),
                wiki.pages().isEmpty() ? WikiList.none(library) : "No page bears on this. Try 'plumb wiki search'.");
    }
}
