package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Verb;

@Verb(name = "wiki list", effect = Verb.Effect.READS, summary = "List the wiki's pages", daemon = true)
record WikiList() {
    Reply run(Caller caller) {
        Library library = Library.find(caller);
        return Pages.of(library.wiki().pages(), none(library));
    }

    static String none(Library library) {
        return library.wiki().files().isEmpty()
                ? "There are no pages in " + library.config().wiki() + "."
                : "No page in " + library.config().wiki() + " can be used; 'plumb wiki lint' says why.";
    }
}
