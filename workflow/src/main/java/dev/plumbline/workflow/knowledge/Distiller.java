package dev.plumbline.workflow.knowledge;

import static java.util.Objects.requireNonNullElse;

import dev.plumbline.agents.AgentOutcome;
import dev.plumbline.agents.AgentTask;
import dev.plumbline.agents.Runner;
import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Redactor;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.workflow.definitions.Definitions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Has an agent put entries on the pages of a draft, and judges what it did.
 *
 * @param folder outside the draft; keeps the packet, and the last run's answer and output
 */
record Distiller(Library library, Config config, Runner runner, Path folder) {
    static final String ROLE = "distiller";
    private static final int MOST_RUNS = 2;
    private static final int MOST_FAULTS_LISTED = 20;
    private static final Pattern SKIP = Pattern.compile("(?im)^[\\h`*-]*+SKIP\\h++(\\d{1,9})\\b[\\h:`*-]*+(.*)");

    record Skipped(Backlog.Item entry, String reason) {}

    record Work(
            List<PageEdit> edits,
            List<Backlog.Item> placed,
            List<Skipped> skipped,
            int runs,
            @Nullable Double costUsd) {
        List<Backlog.Item> done() {
            return Stream.concat(placed.stream(), skipped.stream().map(Skipped::entry))
                    .toList();
        }
    }

    /** {@code pages} are those that the entry's words lead to. */
    private record Numbered(int number, String change, String tag, String text, List<String> pages) {}

    private record Packet(int version, String role, String wiki, List<Numbered> entries, List<Diagnostic> problems) {}

    Work work(WikiDraft draft, List<Backlog.Item> entries) {
        List<Diagnostic> faults = List.of();
        Map<Integer, String> skips = new TreeMap<>();
        Double cost = null;
        for (int run = 1; run <= MOST_RUNS; run++) {
            AgentOutcome outcome = run(draft.caller(), entries, faults, requireNonNullElse(cost, 0.0));
            Double spent = outcome.receipt().usage().costUsd();
            if (spent != null) {
                cost = requireNonNullElse(cost, 0.0) + spent;
            }
            SKIP.matcher(Redactor.of(draft.caller().environment()).mask(outcome.answer()))
                    .results()
                    .forEach(skip -> skips.put(Integer.valueOf(skip.group(1)), Note.line(skip.group(2))));
            List<PageEdit> edits = draft.edits();
            Work work = account(entries, edits, skips, run, cost);
            faults = draft.faults(edits).stream().limit(MOST_FAULTS_LISTED).toList();
            if (faults.isEmpty() && !work.done().isEmpty()) {
                return work;
            }
            if (faults.isEmpty()) {
                faults = List.of(Diagnostic.error(
                        "DISTILL_NOTHING",
                        "No entry was put on a page or skipped.",
                        "Put each on a page in its own words, or answer 'SKIP NUMBER: REASON'."));
            }
        }
        Diagnostic failure = Diagnostic.error(
                        "DISTILL_FAILED",
                        "The distiller's pages still had the faults above after " + MOST_RUNS
                                + " runs. Your wiki is unchanged.",
                        "Read its answer, then run 'plumb distill' again.")
                .at(folder.toString());
        throw new PlumbException(
                Stream.concat(faults.stream(), Stream.of(failure)).toList());
    }

    /** An entry is placed if a third of its terms are in what was added, whatever the agent says. */
    private static Work account(
            List<Backlog.Item> entries,
            List<PageEdit> edits,
            Map<Integer, String> skips,
            int runs,
            @Nullable Double cost) {
        Set<String> added = new HashSet<>();
        edits.forEach(edit -> edit.added().forEach(line -> Terms.of(line, added::add)));
        var work = new Work(edits, new ArrayList<>(), new ArrayList<>(), runs, cost);
        for (int i = 0; i < entries.size(); i++) {
            Backlog.Item entry = entries.get(i);
            Set<String> terms = new HashSet<>();
            Terms.of(entry.text(), terms::add);
            String reason = skips.get(i + 1);
            if (reason != null) {
                work.skipped().add(new Skipped(entry, reason));
            } else if (!added.isEmpty()
                    && 3 * terms.stream().filter(added::contains).count() >= terms.size()) {
                work.placed().add(entry);
            }
        }
        return work;
    }

    private AgentOutcome run(Caller inDraft, List<Backlog.Item> entries, List<Diagnostic> faults, double spent) {
        Packet packet = packet(entries, faults);
        Path packetFile = folder.resolve("packet.json");
        AtomicFiles.write(packetFile, Json.pretty(packet));
        var secrets = Redactor.of(inDraft.environment());
        var task = new AgentTask(
                inDraft.with(Map.of(Caller.ROLE_VARIABLE, ROLE, "PLUMB_PACKET", packetFile.toString())),
                Definitions.in(library.root()).text("roles/" + ROLE + ".md") + "\n## This run\n\n"
                        + (faults.isEmpty() ? "" : "Your earlier edits are in place. Correct the problems.\n\n")
                        + Yaml.write(packet).indent(4),
                folder,
                AgentTask.Access.WRITE,
                config.runner().roleProfiles().getOrDefault(ROLE, Config.Tier.MEDIUM),
                null,
                Math.max(0, config.limits().maxCostUsdPerInvocation() - spent),
                note -> inDraft.console().progress("  " + secrets.mask(note)));
        AgentOutcome outcome = runner.run(
                task, inDraft.deadline(Duration.ofMillis((long) (config.runner().timeoutMinutes() * 60_000))));
        AtomicFiles.write(folder.resolve("answer.md"), secrets.mask(outcome.answer()));
        AtomicFiles.write(folder.resolve("output.log"), secrets.mask(outcome.log()));
        if (outcome.failure() != null) {
            throw new PlumbException(secrets.mask(outcome.failure().diagnostic().at(folder.toString())));
        }
        return outcome;
    }

    private Packet packet(List<Backlog.Item> entries, List<Diagnostic> faults) {
        Wiki wiki = library.wiki();
        List<Numbered> numbered = new ArrayList<>();
        for (Backlog.Item entry : entries) {
            List<String> pages = wiki.route(entry.text(), List.of()).stream()
                    .map(page -> page.note().path())
                    .toList();
            numbered.add(new Numbered(
                    numbered.size() + 1, entry.change(), entry.tag().name(), entry.text(), pages));
        }
        return new Packet(1, ROLE, library.relative(library.wikiFolder()), numbered, faults);
    }
}
