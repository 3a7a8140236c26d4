package dev.plumbline.workflow.knowledge;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.plumbline.core.Console;
import dev.plumbline.core.Reply;
import java.util.List;

/** Wiki pages as a reply. */
record Pages(List<Knowledge.Page> pages, @JsonIgnore String ifNone) implements Reply {
    static Pages of(List<WikiPage> pages, String ifNone) {
        return new Pages(pages.stream().map(WikiPage::entry).toList(), ifNone);
    }

    @Override
    public String text() {
        return pages.isEmpty()
                ? ifNone
                : Console.printable(pages.stream()
                        .map(page -> page.path() + ": " + page.summary()
                                + (page.readWhen().isEmpty() ? "" : "\n  read when: " + page.readWhen()))
                        .collect(joining("\n")));
    }
}
