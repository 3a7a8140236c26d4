package dev.plumbline.browser.guard;

import static java.util.Objects.requireNonNull;

import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The built-in stop rules and a project's, ready to match. */
final class Rules {
    static final String PROJECT_FILE = ".plumb/stop-rules.yaml";
    private static final String INVALID = "STOP_RULES_INVALID";

    /** In order of precedence: "Sign and pay" is a signature. */
    private static final List<Reason> ORDER = List.of(
            Reason.CAPTCHA_DETECTED,
            Reason.ELECTRONIC_SIGNATURE,
            Reason.IDENTITY_CHECK,
            Reason.PAYMENT_REQUIRED,
            Reason.IRREVERSIBLE_BOUNDARY,
            Reason.AUTH_REQUIRED,
            Reason.BLOCKED);

    enum Place {
        CONTROLS,
        NEAR,
        FIELDS,
        REQUESTS,
        PAGES;

        private List<String> in(RuleFile.Signs signs) {
            return switch (this) {
                case CONTROLS -> signs.controls();
                case NEAR -> signs.near();
                case FIELDS -> signs.fields();
                case REQUESTS -> signs.requests();
                case PAGES -> signs.pages();
            };
        }
    }

    /** The words that are no reason by themselves: see common.yaml. */
    record Common(
            List<String> vague,
            List<String> harmlessControls,
            List<String> harmlessRequests,
            List<String> commands,
            List<String> totals,
            List<String> widgets) {}

    /** The terms of some rule files. */
    static final class Book {
        private final Map<Place, Map<Reason, Terms>> terms = new EnumMap<>(Place.class);

        private Book(List<RuleFile> files) {
            for (Place place : Place.values()) {
                Map<Reason, Terms> byReason = new LinkedHashMap<>();
                for (Reason reason : ORDER) {
                    byReason.put(
                            reason,
                            new Terms(files.stream()
                                    .flatMap(file -> file.signsOf(reason).stream())
                                    .flatMap(signs -> place.in(signs).stream())
                                    .toList()));
                }
                terms.put(place, byReason);
            }
        }

        /** In order of precedence. */
        Stream<Reason> reasons(Place place, Wording text) {
            return ORDER.stream().filter(reason -> terms(place, reason).occurIn(text));
        }

        Terms terms(Place place, Reason reason) {
            return requireNonNull(requireNonNull(terms.get(place)).get(reason));
        }
    }

    /** Read on first use, which a session that stays on the app under test never makes. */
    private static final class BuiltIn {
        static final List<RuleFile> FILES = Stream.of("en", "ru", "zh", "ko")
                .map(name -> resource(name, RuleFile.class))
                .toList();
        static final Common COMMON = resource("common", Common.class);

        private BuiltIn() {}

        private static <R extends Record> R resource(String name, Class<R> type) {
            return new Yaml(TextFiles.resource(Rules.class, name + ".yaml"), name + ".yaml", INVALID).as(type);
        }
    }

    /** The project's terms alone, which no harmless phrase outweighs. */
    final Book own;

    final Book all;
    final Terms vague = new Terms(BuiltIn.COMMON.vague());
    final Terms harmlessControls = new Terms(BuiltIn.COMMON.harmlessControls());
    final Terms harmlessRequests = new Terms(BuiltIn.COMMON.harmlessRequests());
    final Terms commands = new Terms(BuiltIn.COMMON.commands());
    final Terms totals = new Terms(BuiltIn.COMMON.totals());
    final String widgets = String.join("|", BuiltIn.COMMON.widgets());

    Rules(List<RuleFile> added) {
        own = new Book(added);
        all = new Book(Stream.concat(BuiltIn.FILES.stream(), added.stream()).toList());
    }

    static List<RuleFile> addedBy(Path project) {
        Path file = project.resolve(PROJECT_FILE);
        return Files.exists(file)
                ? List.of(new Yaml(TextFiles.read(file), file.toString(), INVALID).as(RuleFile.class))
                : List.of();
    }
}
