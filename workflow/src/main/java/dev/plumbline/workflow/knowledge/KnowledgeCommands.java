package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.command.Command;
import java.util.List;

/** The commands for project docs, decisions and the wiki. */
public final class KnowledgeCommands {
    private KnowledgeCommands() {}

    public static List<Command<?>> all() {
        return List.of(
                Command.of(DocsInit.class, DocsInit::run),
                Command.of(DecisionList.class, DecisionList::run),
                Command.of(DecisionNew.class, DecisionNew::run),
                Command.of(DecisionPromote.class, DecisionPromote::run),
                Command.of(Route.class, Route::run),
                Command.of(WikiList.class, WikiList::run),
                Command.of(WikiSearch.class, WikiSearch::run),
                Command.of(WikiLint.class, WikiLint::run),
                Command.of(Distill.class, Distill::run));
    }
}
