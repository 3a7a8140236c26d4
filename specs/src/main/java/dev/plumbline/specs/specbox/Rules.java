package dev.plumbline.specs.specbox;

import dev.plumbline.core.Diagnostic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/** spec-box's validation rules, under the names that {@code validation} in .tms.json gives them, typos included. */
final class Rules {
    static final String CODE_PATTERN = "[A-Za-z][A-Za-z0-9_-]*";
    static final String CODE_ADVICE = "Use a Latin letter, then letters, digits, '-' and '_'.";

    private static final Pattern CODE = Pattern.compile(CODE_PATTERN);
    private static final Pattern LINK = Pattern.compile("\\$(" + CODE_PATTERN + ")");

    private final TmsConfig config;
    private final String file;
    private final List<Diagnostic> findings = new ArrayList<>();

    private Rules(TmsConfig config, String file) {
        this.config = config;
        this.file = file;
    }

    static List<Diagnostic> check(Meta meta, String file, TmsConfig config) {
        var rules = new Rules(config, file);
        List<Text> attributes =
                meta.attributes().stream().map(Meta.Attribute::code).toList();
        rules.declared(attributes, "attribute-duplicate");
        meta.attributes()
                .forEach(attribute -> rules.declared(
                        attribute.values().stream().map(Meta.Value::code).toList(), "attribute-value-duplicate"));
        rules.declared(meta.trees().stream().map(Meta.Tree::code).toList(), "tree-duplicate");
        for (Meta.Tree tree : meta.trees()) {
            rules.known(tree.groupBy(), meta, "tree-missing-attribute");
            rules.unique(tree.groupBy(), "tree-attribute-duplicate");
        }
        return rules.findings;
    }

    /** @param filesOf the files that have a feature code */
    static List<Diagnostic> check(
            Feature feature, Meta meta, Function<String, List<String>> filesOf, TmsConfig config) {
        var rules = new Rules(config, feature.file());
        rules.wellFormed(feature.code(), "featrue-code-format");
        filesOf.apply(feature.code().value()).stream()
                .filter(other -> !other.equals(feature.file()))
                .forEach(other -> rules.error(
                        "feature-code-duplicate", feature.code(), "is also the code of " + other, "Change one."));
        rules.known(
                feature.definitions().stream()
                        .map(Feature.Definition::attribute)
                        .toList(),
                meta,
                "feature-missing-attribute");
        feature.definitions().stream()
                .flatMap(definition -> definition.values().stream())
                .forEach(value -> rules.wellFormed(value, "featrue-attribute-value-code-format"));
        List<Text> texts = new ArrayList<>(List.of(feature.title(), feature.description()));
        for (Feature.Group group : feature.groups()) {
            rules.unique(
                    group.assertions().stream().map(Feature.Assertion::title).toList(), "assertion-duplicate");
            texts.add(group.title());
            group.assertions().forEach(assertion -> texts.addAll(List.of(assertion.title(), assertion.description())));
        }
        texts.forEach(text -> rules.links(text, filesOf));
        return rules.findings;
    }

    private void links(Text text, Function<String, List<String>> filesOf) {
        LINK.matcher(text.value())
                .results()
                .filter(link -> filesOf.apply(link.group(1)).isEmpty())
                .forEach(link -> report(
                        "feature-missing-link",
                        Diagnostic.Severity.WARNING,
                        new Text(link.group(), text.line()),
                        "links to no feature",
                        "Use the code of a feature, or drop the $."));
    }

    private void declared(List<Text> codes, String duplicateRule) {
        codes.forEach(code -> wellFormed(code, "code-format-error"));
        unique(codes, duplicateRule);
    }

    private void wellFormed(Text code, String rule) {
        if (!CODE.matcher(code.value()).matches()) {
            error(rule, code, "cannot be a code", CODE_ADVICE);
        }
    }

    private void unique(List<Text> texts, String rule) {
        Map<String, Integer> lines = new HashMap<>();
        for (Text text : texts) {
            Integer first = lines.putIfAbsent(text.value(), text.line());
            if (first != null) {
                error(rule, text, "is also on line " + first, "Keep one, or reword the other.");
            }
        }
    }

    private void known(List<Text> used, Meta meta, String rule) {
        used.stream()
                .filter(name -> meta.attributes().stream()
                        .noneMatch(each -> each.code().value().equals(name.value())))
                .forEach(name ->
                        error(rule, name, "is not an attribute", "Declare it in the meta file's 'attributes'."));
    }

    private void error(String rule, Text subject, String fault, String fix) {
        report(rule, Diagnostic.Severity.ERROR, subject, fault, fix);
    }

    private void report(String rule, Diagnostic.Severity severity, Text subject, String fault, String fix) {
        String code = rule.replace("featrue", "feature").replace('-', '_').toUpperCase(Locale.ROOT);
        String message = "'" + subject.value() + "' " + fault + " (rule " + rule + ").";
        config.rate(rule, new Diagnostic(severity, code, message, null, fix).at(file, subject.line()))
                .ifPresent(findings::add);
    }
}
