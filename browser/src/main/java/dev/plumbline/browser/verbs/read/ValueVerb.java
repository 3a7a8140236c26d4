package dev.plumbline.browser.verbs.read;

import dev.plumbline.browser.act.CodeEditor;
import dev.plumbline.browser.locate.Facts;
import dev.plumbline.browser.locate.Target;
import dev.plumbline.browser.read.Reading;
import dev.plumbline.browser.session.Session;
import dev.plumbline.browser.verbs.SessionOptions;
import dev.plumbline.browser.verbs.TabVerb;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import java.util.Optional;

@Verb(
        name = "browser value",
        effect = Verb.Effect.READS,
        summary = "Print what a field holds",
        details = "A rich editor gives its text, a select its chosen labels, and a checkbox 'checked' or 'unchecked'."
                + " A password is masked.",
        daemon = true)
public record ValueVerb(
        @Arg(Target.HELP) String target,
        @Option(Passage.ALL) boolean all,
        SessionOptions options) implements TabVerb {
    @Override
    public Session.Task<Reply> task(Caller caller) {
        var field = Target.parse(target);
        return (tab, deadline) -> {
            Optional<String> code = Reading.of(
                    tab.page(), field, found -> Optional.of(CodeEditor.textOf(tab.page(), found, deadline)), deadline);
            if (code.isPresent()) {
                return Passage.of(tab.page(), code.get(), all);
            }
            Facts facts = Reading.of(tab.page(), field, found -> Facts.of(found, deadline), deadline);
            if (facts.values().isEmpty()) {
                throw field.failure(
                        "BROWSER_NO_VALUE",
                        tab.page().printable(facts.label()) + " is not a field.",
                        "Read it with 'plumb browser text'.");
            }
            return Passage.of(tab.page(), facts.shownValue(), all);
        };
    }
}
