package dev.plumbline.workflow.knowledge;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.Names;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Checks the project docs against their categories, the project's files and the config. */
public final class DocsCheck {
    private static final int FEWEST_WORDS = 40;

    /** A character counts as a word in the scripts that have no spaces. */
    private static final Pattern WORD = Pattern.compile(
            "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}]|[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}]*+");

    private static final Pattern TEST_TOOL = Pattern.compile(
            "\\b(npm|pnpm|yarn|bun|mvn|gradle|cargo|go(?= test)|pytest|tox|make|jest|vitest|mocha|node|dotnet)w?\\b");

    private DocsCheck() {}

    public static Findings of(Library library, Config config) {
        List<Diagnostic> faults = new ArrayList<>();
        library.missingFolder(Config.Project::docs, "project.docs", "DOCS_DIR_MISSING")
                .ifPresent(faults::add);
        List<Note<DocHeader>> docs = library.docs();
        if (docs.isEmpty()) {
            return new Findings("none; 'plumb docs init' writes templates", faults);
        }
        var references = new References(library.root());
        List<String> given = new ArrayList<>();
        List<Category> absent = new ArrayList<>(Category.ALL);
        for (Note<DocHeader> doc : docs) {
            Category category = Category.of(doc.path()).orElseThrow();
            absent.remove(category);
            faults.addAll(doc.faults());
            doc.sound().ifPresent(header -> {
                given.add(category.name());
                faults.addAll(thinness(doc, category, references.outline(doc)));
                faults.addAll(references.brokenLinks(
                        doc, Diagnostic.Severity.WARNING, "DOC_PATH_MISSING", "DOC_ANCHOR_BROKEN"));
                faults.addAll(references.emptyGlobs(doc, "review_on", new Area(header.reviewOn()), "DOC_PATH_MISSING"));
                if (category.name().equals("testing")) {
                    disagreements(header, references.outline(doc), config)
                            .forEach(fault -> faults.add(fault.at(doc.path())));
                }
            });
        }
        List<String> wanted = absent.stream()
                .filter(category -> !category.optional())
                .map(Category::name)
                .toList();
        if (!wanted.isEmpty()) {
            faults.add(new Diagnostic(
                    Diagnostic.Severity.INFO,
                    "DOC_MISSING",
                    "There is no doc for " + String.join(", ", wanted) + ".",
                    library.config().docs(),
                    "If agents need one, start it with 'plumb docs init " + wanted.getFirst() + "'."));
        }
        return new Findings(given.isEmpty() ? "none that agents can use" : String.join(", ", given), faults);
    }

    private static List<Diagnostic> thinness(Note<?> doc, Category category, Outline outline) {
        List<Diagnostic> faults = new ArrayList<>();
        String headings = plain(String.join(" ", outline.headings()));
        List<String> missing = category.sections().keySet().stream()
                .filter(section -> !headings.contains(plain(section)))
                .toList();
        if (!missing.isEmpty()) {
            faults.add(Diagnostic.warning(
                            "DOC_SECTION_MISSING",
                            "There is no heading for " + String.join(", ", missing) + ".",
                            "Add each as '## " + missing.getFirst() + "', with 'None.' under it if nothing applies.")
                    .at(doc.path()));
        }
        long words = WORD.matcher(doc.body()).results().limit(FEWEST_WORDS).count();
        if (words < FEWEST_WORDS) {
            faults.add(Diagnostic.warning(
                            "DOC_TOO_SHORT",
                            "The doc has only " + Names.count(words, "word") + ".",
                            "Write what a newcomer needs, in at least " + FEWEST_WORDS + " words, or delete the file.")
                    .at(doc.path()));
        }
        return faults;
    }

    /** Whole words between spaces, whatever their case, plural or spelling of "neighbour". */
    private static String plain(String words) {
        return (" " + words.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}]+", " ") + " ")
                .replace("s ", " ")
                .replace("our ", "or ");
    }

    private static List<Diagnostic> disagreements(DocHeader header, Outline outline, Config config) {
        List<Diagnostic> faults = new ArrayList<>();
        BiConsumer<String, String> disagree = (doc, setting) -> faults.add(Diagnostic.warning(
                "DOC_CONFIG_MISMATCH",
                "The doc " + doc + ", but " + setting + ".",
                "Correct the doc or " + ConfigFile.PATH + "."));
        Set<String> configured = tools(requireNonNullElse(config.testing().command(), ""));
        Set<String> described = tools(outline.code().map(Outline.Piece::text).collect(joining("\n")));
        if (!configured.isEmpty() && !described.isEmpty() && Collections.disjoint(configured, described)) {
            disagree.accept(
                    "runs tests with " + String.join(", ", described),
                    "testing.command uses " + String.join(", ", configured));
        }
        String url = header.baseUrl();
        String appUrl = config.app().url();
        if (config.app().start() == null
                && (url != null || !header.smokeRoutes().isEmpty())) {
            disagree.accept("names pages to check", "app.start is not set, so none is opened");
        } else if (url != null && appUrl != null && !place(url).equals(place(appUrl))) {
            disagree.accept("has one base_url", "app.url is another, and outranks it");
        }
        return faults;
    }

    /** Without the port, since each change gets its own. */
    private static String place(String url) {
        return url.strip().replaceAll(":(?:\\d+|\\{port})|/$", "").replace("localhost", "127.0.0.1");
    }

    private static Set<String> tools(String commands) {
        return TEST_TOOL
                .matcher(commands)
                .results()
                .map(tool -> tool.group(1))
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
