package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Default;
import java.util.List;

@Verb(
        name = "wiki search",
        effect = Verb.Effect.READS,
        summary = "Rank the wiki's pages by the given words",
        daemon = true)
record WikiSearch(
        @Arg("Words of any language") List<String> words,
        @Option("The most pages to show") @Default("10") int limit) {
    Reply run(Caller caller) {
        List<WikiPage> found = Library.find(caller).wiki().search(Wiki.question(words));
        return Pages.of(found.stream().limit(limit).toList(), "Nothing matches.");
    }
}
