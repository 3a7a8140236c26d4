package dev.plumbline.specs.commands;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Console;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Default;
import dev.plumbline.specs.model.Capability;
import dev.plumbline.specs.model.Requirement;
import dev.plumbline.specs.model.Scenario;
import dev.plumbline.specs.model.Titles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "spec search",
        effect = Verb.Effect.READS,
        summary = "Find the requirements that hold all the given words",
        details =
                "Letter case is ignored, and a word may be part of a longer one. Quote a phrase. Matches in a name come first.",
        daemon = true)
public record SearchSpecs(
        @Arg("Words or phrases") List<String> words,
        @Option("The most matches to show") @Default("50") int limit) {
    /** {@code scenarios} are those that hold one of the words. */
    record Match(String spec, @Nullable String requirement, String file, int line, List<String> scenarios) {
        String text() {
            return file + ":" + line + ": " + spec + (requirement == null ? "" : " › " + requirement)
                    + scenarios.stream().map(name -> "\n    " + name).collect(joining());
        }
    }

    record Found(int total, List<Match> matches) implements Reply {
        @Override
        public String text() {
            String rest = total > matches.size() ? (total - matches.size()) + " more; raise --limit." : "";
            return total == 0
                    ? "Nothing matches."
                    : Console.printable(
                            matches.stream().map(match -> match.text() + "\n").collect(joining()) + rest);
        }
    }

    public Reply run(Caller caller) {
        List<String> keys =
                words.stream().map(Titles::key).filter(key -> !key.isEmpty()).toList();
        if (keys.isEmpty()) {
            throw PlumbException.usage("BAD_USAGE", "There is nothing to search for.", "Give at least one word.");
        }
        List<Match> all = SpecRoot.find(caller).eachSpec(spec -> search(spec, keys)).stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingLong(
                        match -> -hits(requireNonNullElse(match.requirement(), match.spec()), keys)))
                .toList();
        return new Found(all.size(), all.stream().limit(limit).toList());
    }

    private static List<Match> search(Capability spec, List<String> keys) {
        List<Match> matches = new ArrayList<>();
        if (hits(spec.id() + " " + spec.title() + " " + spec.purpose(), keys) == keys.size()) {
            matches.add(new Match(spec.id(), null, spec.file(), 1, List.of()));
        }
        for (Requirement requirement : spec.requirements()) {
            String examples =
                    requirement.scenarios().stream().map(SearchSpecs::wordsOf).collect(joining(" "));
            if (hits(requirement.name() + " " + requirement.statement() + " " + examples, keys) == keys.size()) {
                List<String> scenarios = requirement.scenarios().stream()
                        .filter(scenario -> hits(wordsOf(scenario), keys) > 0)
                        .map(Scenario::name)
                        .toList();
                matches.add(new Match(
                        spec.id(),
                        requirement.name(),
                        spec.file(),
                        requirement.span().line(),
                        scenarios));
            }
        }
        return matches;
    }

    private static String wordsOf(Scenario scenario) {
        return scenario.name() + " " + scenario.text();
    }

    private static long hits(String text, List<String> keys) {
        return keys.stream().filter(Titles.key(text)::contains).count();
    }
}
