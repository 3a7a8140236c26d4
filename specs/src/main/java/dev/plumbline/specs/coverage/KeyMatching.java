package dev.plumbline.specs.coverage;

import dev.plumbline.core.files.Folders;
import dev.plumbline.specs.Evidence;
import dev.plumbline.specs.ScenarioId;
import dev.plumbline.specs.TestCase;
import dev.plumbline.specs.TestRef;
import dev.plumbline.specs.model.Capability;
import dev.plumbline.specs.model.Titles;
import dev.plumbline.specs.reports.Report;
import dev.plumbline.specs.specbox.Feature;
import dev.plumbline.specs.specbox.Meta;
import dev.plumbline.specs.specbox.SpecBoxProject;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Matches tests to assertions as spec-box does: an assertion's key is its parts joined by spaces, and a test's titles
 * must end in it. A test belongs only to the longest key that it ends in, so that it cannot prove a shorter one too.
 */
final class KeyMatching {
    private static final String UNDEFINED = "UNDEFINED";
    private static final String AMBIGUOUS = "AMBIGUOUS";

    private record Assertion(Feature feature, ScenarioId id) {}

    private final SpecBoxProject project;
    private final Path root;
    private final Meta meta;
    private final Map<ScenarioId, List<TestCase>> found = new HashMap<>();
    private final Map<ScenarioId, Set<TestRef>> wanted = new HashMap<>();

    private KeyMatching(SpecBoxProject project, Path root) {
        this.root = root;
        this.project = project;
        meta = project.meta();
    }

    /** Empty if the project configures no keys. A test in any one of its reports is enough for an assertion. */
    static Map<ScenarioId, Evidence> match(SpecBoxProject project, Scope scope, ReportFiles reports) {
        var matching = new KeyMatching(project, reports.root());
        List<Assertion> assertions =
                scope.capabilities().stream().flatMap(KeyMatching::assertionsOf).toList();
        reports.keyed().forEach(report -> matching.match(assertions, report));
        Map<ScenarioId, Evidence> evidence = new HashMap<>();
        matching.wanted.forEach((id, names) -> {
            List<TestCase> tests = matching.found.getOrDefault(id, List.of());
            evidence.put(id, new Evidence(tests, tests.isEmpty() ? List.copyOf(names) : List.of()));
        });
        return evidence;
    }

    private static Stream<Assertion> assertionsOf(Capability capability) {
        Feature feature = Feature.of(capability);
        return capability.requirements().stream()
                .flatMap(group -> group.scenarios().stream()
                        .map(scenario -> new Assertion(
                                feature, new ScenarioId(capability.id(), group.name(), scenario.name()))));
    }

    private void match(List<Assertion> assertions, ReportFiles.Keyed report) {
        Map<String, List<ScenarioId>> byKey = new HashMap<>();
        for (Assertion assertion : assertions) {
            String key = join(
                    report.keys().stream().map(part -> valueOf(part, assertion)).toList());
            byKey.computeIfAbsent(key, _ -> new ArrayList<>(1)).add(assertion.id());
            wanted.computeIfAbsent(assertion.id(), _ -> new LinkedHashSet<>()).add(new TestRef(key, null));
        }
        int longest = byKey.keySet().stream().mapToInt(String::length).max().orElse(0);
        for (Report.Entry entry : report.tests()) {
            String property =
                    report.property() == null ? "" : entry.properties().getOrDefault(report.property(), "");
            Stream<List<String>> names = property.isEmpty()
                    ? Stream.of(entry.titles(), entry.test().titles())
                    : Stream.of(List.of(property));
            names.flatMap(titles -> endings(join(titles), longest))
                    .filter(byKey::containsKey)
                    .max(Comparator.comparingInt(String::length))
                    .map(byKey::get)
                    .orElse(List.of())
                    .forEach(id ->
                            found.computeIfAbsent(id, _ -> new ArrayList<>()).add(entry.test()));
        }
    }

    /** Those that start with a whole word. */
    private static Stream<String> endings(String name, int longest) {
        return IntStream.range(Math.max(0, name.length() - longest), name.length())
                .filter(at -> at == 0 || name.charAt(at - 1) == ' ')
                .mapToObj(name::substring);
    }

    /** One line of spec-box joins titles with a space and the other with a slash, so both read alike. */
    private static String join(List<String> titles) {
        return Normalizer.normalize(Titles.squeeze(String.join(" ", titles)).replace(" / ", " "), Normalizer.Form.NFC);
    }

    private String valueOf(String part, Assertion assertion) {
        Feature feature = assertion.feature();
        return switch (part) {
            case "featureTitle" -> feature.title().value();
            case "featureCode" -> feature.code().value();
            case "groupTitle" -> assertion.id().requirement();
            case "assertionTitle" -> assertion.id().scenario();
            case "fileName" ->
                feature.file().substring(feature.file().lastIndexOf('/') + 1).replaceFirst("\\..*", "");
            case "filePath" -> Folders.relative(project.base(), root.resolve(feature.file()));
            default -> part.startsWith("@") || part.startsWith("$") ? attribute(part.strip(), feature) : part;
        };
    }

    private String attribute(String part, Feature feature) {
        String attribute = part.substring(1);
        List<String> values = feature.valuesOf(attribute);
        if (values.size() != 1) {
            return values.isEmpty() ? UNDEFINED : AMBIGUOUS;
        }
        return part.startsWith("@") ? values.getFirst() : meta.titleOf(attribute, values.getFirst());
    }
}
