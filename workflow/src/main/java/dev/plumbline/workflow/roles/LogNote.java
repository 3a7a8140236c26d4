package dev.plumbline.workflow.roles;

import dev.plumbline.core.data.Default;
import dev.plumbline.workflow.knowledge.ChangeLog;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.LogInbox;

/** An entry that an agent asks to have logged. A clumsy one is tidied, since it is no reason to pay for another run. */
public record LogNote(
        @Default("task") String tag, @Default("") String text) {

    public void addTo(Change change, String role) {
        String kind = tag.strip().matches("(?i)code|rule") ? tag.strip() : "task";
        ChangeLog.parse("[" + kind + "] " + text.replaceAll("[\\h\\v]+", " "))
                .forEach(entry -> new LogInbox(change.logs())
                        .add(new ChangeLog.Entry(entry.tag(), entry.text(), role, Changes.now())));
    }
}
