package dev.plumbline.workflow.store;

import dev.plumbline.core.files.Folders;
import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.knowledge.ChangeLog;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** Log entries on their way into {@code log.md}. They wait here so that anyone can add one while a run holds the change. */
public record LogInbox(Logs logs) {

    public void add(ChangeLog.Entry entry) {
        Logs.write(folder().resolve(Instant.now().toEpochMilli() + "-" + UUID.randomUUID() + ".json"), entry);
    }

    /** The log with the waiting entries; what it already says is not added again, so a killed run can repeat this. */
    public String addedTo(Saved saved, Git git, List<Path> waiting) {
        String log = git.ask(
                        "cat-file",
                        "blob",
                        saved.commit() + ":" + saved.layout().log())
                .map(text -> text + "\n")
                .orElse("");
        Set<String> known = ChangeLog.parse(log).stream()
                .map(entry -> entry.tag() + entry.text())
                .collect(Collectors.toCollection(HashSet::new));
        return ChangeLog.append(
                log,
                waiting.stream()
                        .flatMap(file -> Logs.read(file, ChangeLog.Entry.class).stream())
                        .filter(entry -> known.add(entry.tag() + entry.text()))
                        .toList());
    }

    public List<Path> waiting() {
        return Folders.list(folder()).stream()
                .filter(file -> file.toString().endsWith(".json"))
                .toList();
    }

    private Path folder() {
        return logs.folder().resolve("inbox");
    }
}
