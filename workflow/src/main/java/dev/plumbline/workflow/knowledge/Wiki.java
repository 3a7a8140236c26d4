package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.PlumbException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The wiki's files, and which of them bear on a request. Words are ranked by BM25. */
record Wiki(List<WikiPage> files) {
    private static final NoteReader<WikiPage> READER =
            new NoteReader<>(NoteReader.MAX_DEPTH, WikiPage::parse, WikiPage::unreadable);
    private static final int MOST_ROUTED = 2;
    private static final double SATURATION = 1.2;
    private static final double LENGTH_PENALTY = 0.75;

    /** In a smaller wiki, a word that most pages share may still be their subject. */
    private static final int PAGES_TO_TELL_COMMON_WORDS = 8;

    private static final Pattern PATH_CHARACTERS = Pattern.compile("[\\p{L}\\p{N}_@./\\\\-]++");

    /** {@code relevant} is whether the words alone are reason enough to read the page. */
    private record Hit(WikiPage page, int closeness, double score, boolean relevant) {}

    static Wiki read(Path checkout, Path folder) {
        return new Wiki(READER.read(checkout, folder));
    }

    /** A command's arguments as one text. */
    static String question(List<String> words) {
        String question = String.join(" ", words);
        if (question.isBlank()) {
            throw PlumbException.usage("BAD_USAGE", "There is nothing to look for.", "Give at least one word.");
        }
        return question;
    }

    List<WikiPage> pages() {
        return files.stream().filter(WikiPage::isSound).toList();
    }

    /** Pages about the paths, those in the request included, then pages about its words. None is better than noise. */
    List<WikiPage> route(String request, List<String> paths) {
        Set<String> places = new HashSet<>(paths);
        PATH_CHARACTERS
                .matcher(request)
                .results()
                .map(word -> word.group().replace('\\', '/').replaceAll("^\\./|[./]$", ""))
                .filter(word -> word.contains("/") || word.contains("."))
                .forEach(places::add);
        List<Hit> hits = rank(request, places).stream()
                .filter(hit -> hit.closeness() > 0 || hit.relevant())
                .toList();
        return hits.stream()
                .filter(hit ->
                        hit.closeness() > 0 || hit.score() >= hits.getFirst().score() / 2)
                .limit(MOST_ROUTED)
                .map(Hit::page)
                .toList();
    }

    /** Every page that holds one of the words, best first. */
    List<WikiPage> search(String query) {
        return rank(query, Set.of()).stream().map(Hit::page).toList();
    }

    private List<Hit> rank(String query, Set<String> places) {
        Set<String> asked = new HashSet<>();
        Terms.of(query, asked::add);
        List<WikiPage> pages = pages();
        List<List<String>> shared =
                pages.stream().map(page -> shared(asked, page.terms())).toList();
        Map<String, Integer> holders = new HashMap<>();
        shared.forEach(terms -> terms.forEach(term -> holders.merge(term, 1, Integer::sum)));
        double usualLength = pages.stream().mapToInt(WikiPage::length).average().orElse(1);
        List<Hit> hits = new ArrayList<>();
        for (int i = 0; i < pages.size(); i++) {
            WikiPage page = pages.get(i);
            double damping = SATURATION * (1 - LENGTH_PENALTY + LENGTH_PENALTY * page.length() / usualLength);
            double score = 0;
            int telling = 0;
            int labelled = 0;
            for (String term : shared.get(i)) {
                int holding = holders.getOrDefault(term, 1);
                double rarity = Math.log(1 + (pages.size() - holding + 0.5) / (holding + 0.5));
                score += rarity * page.count(term) / (page.count(term) + damping);
                boolean common = pages.size() >= PAGES_TO_TELL_COMMON_WORDS && holding > pages.size() / 2;
                telling += common ? 0 : 1;
                labelled += !common && page.isLabelled(term) ? 1 : 0;
            }
            int closeness = page.area().closeness(places);
            if (score > 0 || closeness > 0) {
                // A whole word is two terms, so the start of a word alone does not make a page relevant.
                hits.add(new Hit(page, closeness, score, labelled >= 2 || 2 * telling > asked.size()));
            }
        }
        hits.sort(Comparator.comparingInt(Hit::closeness)
                .thenComparingDouble(Hit::score)
                .reversed());
        return hits;
    }

    private static List<String> shared(Set<String> one, Set<String> other) {
        return one.size() > other.size()
                ? shared(other, one)
                : one.stream().filter(other::contains).toList();
    }
}
