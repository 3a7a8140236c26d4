package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.Default;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.Digest;
import dev.plumbline.core.files.Folders;
import dev.plumbline.specs.SpecStore;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The CODE and RULE entries of merged changes that no distiller has dealt with. Those it has are listed in a file that
 * is committed with the wiki, so that a whole team distils each entry once.
 */
final class Backlog {
    private static final String LEDGER = ".distilled.yaml";
    private static final String INVALID = "DISTILL_LEDGER_INVALID";
    private static final int VERSION = 1;

    record Item(String change, ChangeLog.Tag tag, String text) {
        /** The same words are the same entry, whichever change logged them. */
        String key() {
            return Digest.of(tag + text).substring(0, 12);
        }
    }

    /** The entries' keys, by change. */
    private record Ledger(@Default("1") int version, Map<String, List<String>> changes) {}

    private final Library library;
    private final String text;
    private final Ledger ledger;

    Backlog(Library library) {
        this.library = library;
        text = PageEdit.current(library.root().resolve(path()));
        var yaml = new Yaml(text, path(), INVALID);
        ledger = yaml.ignoringUnknownKeys(Ledger.class);
        if (ledger.version() != VERSION) {
            throw new PlumbException(yaml.error(null, "A newer Plumbline wrote this file.", "Upgrade Plumbline."));
        }
    }

    /** The folders of the changes that are archived in the checkout, oldest first. */
    static List<Path> archive(Path root) {
        return Folders.list(
                root.resolve(SpecStore.open(root, ConfigFile.load(root).spec()).archiveFolder()));
    }

    static String logOf(Path change) {
        return PageEdit.current(change.resolve(ChangeLog.FILE));
    }

    /** Oldest first. A rule that has become a decision needs no page. */
    List<Item> pending() {
        Set<String> seen = new HashSet<>();
        ledger.changes().values().forEach(seen::addAll);
        List<DecisionHeader> decisions = library.decisions().stream()
                .flatMap(decision -> decision.sound().stream())
                .toList();
        List<Item> pending = new ArrayList<>();
        for (Path change : archive(library.root())) {
            for (ChangeLog.Entry entry : ChangeLog.parse(logOf(change))) {
                var item = new Item(String.valueOf(change.getFileName()), entry.tag(), entry.text());
                boolean reusable = entry.tag() == ChangeLog.Tag.CODE || entry.tag() == ChangeLog.Tag.RULE;
                if (reusable
                        && seen.add(item.key())
                        && decisions.stream().noneMatch(decision -> decision.states(entry.text()))) {
                    pending.add(item);
                }
            }
        }
        return pending;
    }

    PageEdit recording(List<Item> done) {
        Map<String, List<String>> changes = new TreeMap<>();
        ledger.changes().forEach((change, keys) -> changes.put(change, new ArrayList<>(keys)));
        done.forEach(item ->
                changes.computeIfAbsent(item.change(), _ -> new ArrayList<>()).add(item.key()));
        return new PageEdit(
                path(),
                text,
                "# The log entries that 'plumb distill' has dealt with.\n" + Yaml.write(new Ledger(VERSION, changes)));
    }

    private String path() {
        return library.relative(library.wikiFolder().resolve(LEDGER));
    }
}
