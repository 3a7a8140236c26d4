package dev.plumbline.specs.openspec;

import dev.plumbline.specs.markdown.Markdown;
import dev.plumbline.specs.model.Requirement;
import dev.plumbline.specs.model.Scenario;
import dev.plumbline.specs.model.Span;
import java.util.HashMap;
import java.util.Map;

/** Words requirements for one truth file: its own parts are copied exactly, and a delta's get its line breaks. */
record RequirementText(String truth, String lineBreak) {
    RequirementText(String truth) {
        this(truth, Markdown.lineBreak(truth));
    }

    static String heading(String name) {
        return "### " + Document.REQUIREMENT + " " + name;
    }

    String added(Requirement requirement) {
        return adopt(requirement.span().text());
    }

    /** What replaces {@code before}, from its heading to the end of its last line. */
    String replaced(Requirement before, Requirement after) {
        int headingEnd = Markdown.lineEnd(truth, before.span().start());
        var text = new StringBuilder(
                before.name().equals(after.name())
                        ? truth.substring(before.span().start(), headingEnd)
                        : heading(after.name()));
        if (before.statement().equals(after.statement())) {
            int end = before.scenarios().isEmpty()
                    ? before.span().end()
                    : before.scenarios().getFirst().span().start();
            text.append(truth, headingEnd, Markdown.lastLineEnd(truth, end));
        } else {
            String asked = after.span().text();
            int start = Markdown.lineEnd(asked, 0);
            text.append(
                    adopt(asked.substring(start, asked.indexOf(after.statement(), start))) + adopt(after.statement()));
        }
        Map<String, String> gaps = new HashMap<>();
        before.scenarios().forEach(scenario -> gaps.putIfAbsent(scenario.name(), gapAbove(scenario.span())));
        for (Scenario scenario : after.scenarios()) {
            Span span = scenario.span();
            if (span.source().equals(truth)) {
                text.append(gapAbove(span)).append(truth, span.start(), Markdown.lineEnd(truth, span.end()));
            } else {
                text.append(gaps.getOrDefault(scenario.name(), adopt(gapAbove(span))))
                        .append(adopt(span.text()));
            }
        }
        return text.toString();
    }

    private static String gapAbove(Span span) {
        return span.source().substring(Markdown.lastLineEnd(span.source(), span.start()), span.start());
    }

    private String adopt(String text) {
        return text.replace("\r\n", "\n").replace('\r', '\n').replace("\n", lineBreak);
    }
}
