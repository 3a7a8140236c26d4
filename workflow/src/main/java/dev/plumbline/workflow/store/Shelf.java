package dev.plumbline.workflow.store;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.Digest;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.workflow.state.ChangeState;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads change records, without a lock. A warm daemon needs one git process for it, however many changes there are. */
public record Shelf(Project project) {
    public static final Comparator<Saved> OLDEST_FIRST =
            Comparator.comparing(saved -> saved.state().change().created());

    private static final int MOST_REMEMBERED = 10_000;
    private static final String FORMAT = "--format=%H %(trailers:key=" + Branch.TRAILER + ",valueonly,separator=%x09)";

    /** By a branch's tip, which never changes its content. */
    private static final Map<Tip, Optional<Saved>> READ = new ConcurrentHashMap<>();

    /** By the digest of an archived record's text. */
    private static final Map<String, ChangeState> ARCHIVED = new ConcurrentHashMap<>();

    private record Tip(String id, String commit, boolean own) {}

    private record Place(String commit, Layout layout) {
        String record() {
            return commit + ":" + layout.record();
        }
    }

    /** The latest record of a change under a commit. */
    public Optional<Saved> at(String id, String commit) {
        return read(List.of(new Tip(id, commit, false)), Supplier::get).stream().findFirst();
    }

    /** Every change that has a branch, here or on the remote that changes are delivered to. */
    public List<Saved> onBranches() {
        return read(tips(""), this::orWarning);
    }

    public Optional<Saved> onBranch(String id) {
        return read(tips(id).stream().filter(tip -> tip.id().equals(id)).toList(), Supplier::get).stream()
                .findFirst();
    }

    /** The changes that the user's checkout has in its archive, in folders whose names end so. */
    List<Saved> archived(String ending) {
        Path archive = project.root()
                .resolve(project.specs(ConfigFile.load(project.root())).archiveFolder());
        List<Layout> layouts = Stream.of(archive, project.root().resolve(Layout.PLANS))
                .flatMap(folder -> Folders.list(folder).stream())
                .filter(folder -> folder.toString().endsWith(ending))
                .map(folder -> new Layout(Folders.relative(project.root(), folder)))
                .filter(layout -> Files.isRegularFile(project.root().resolve(layout.record())))
                .toList();
        String head = layouts.isEmpty() ? "" : project.head();
        if (ARCHIVED.size() > MOST_REMEMBERED) {
            ARCHIVED.clear();
        }
        return layouts.stream()
                .flatMap(layout -> orWarning(() -> readArchived(head, layout)).stream())
                .toList();
    }

    /** People and other tools write a change.yaml too, which is no record of ours. */
    private Optional<Saved> readArchived(String head, Layout layout) {
        String text = TextFiles.read(project.root().resolve(layout.record()));
        return Optional.of(text)
                .filter(_ -> text.contains("\nposition:"))
                .map(_ -> new Saved(
                        head,
                        layout,
                        ARCHIVED.computeIfAbsent(
                                Digest.of(text),
                                _ -> Saved.parse(head, layout, text).state())));
    }

    /** In a list, a record that cannot be read must not hide the others. */
    private Optional<Saved> orWarning(Supplier<Optional<Saved>> read) {
        try {
            return read.get();
        } catch (PlumbException e) {
            project.caller()
                    .console()
                    .progress("Left out: " + e.diagnostics().getFirst().text());
            return Optional.empty();
        }
    }

    /** All changes, oldest first. One that was merged counts once, as the archive has it. */
    public List<Saved> all() {
        Map<String, Saved> all = new LinkedHashMap<>();
        Stream.concat(onBranches().stream(), archived("").stream())
                .forEach(saved -> all.merge(saved.id() + saved.state().change().created(), saved, Shelf::later));
        return all.values().stream().sorted(OLDEST_FIRST).toList();
    }

    /** A rating that was given before the merge may not have gone along. */
    static Saved later(Saved onBranch, Saved archived) {
        return !onBranch.hasEnded()
                        || (archived.state().history().rating() == null
                                && onBranch.state().history().rating() != null)
                ? onBranch
                : archived;
    }

    private List<Tip> tips(String id) {
        Config.Repo repo = project.repo();
        List<String> places = repo.adapter() == Config.Repo.Host.LOCAL
                ? List.of(Branch.BRANCHES)
                : List.of("refs/remotes/" + repo.remote() + "/" + Branch.nameOf(""), Branch.BRANCHES);
        Map<String, String> commits = new HashMap<>();
        project.git()
                .run(
                        "for-each-ref",
                        "--format=%(refname) %(objectname)",
                        places.getFirst() + id,
                        Branch.BRANCHES + id,
                        Branch.OWN_REFS + id)
                .lines()
                .forEach(line ->
                        commits.put(line.substring(0, line.indexOf(' ')), line.substring(line.indexOf(' ') + 1)));
        Map<String, Tip> tips = new TreeMap<>();
        for (String place : places) {
            commits.forEach((ref, commit) -> {
                if (ref.startsWith(place)) {
                    String name = ref.substring(place.length());
                    String own = place.equals(Branch.BRANCHES) ? commits.get(Branch.OWN_REFS + name) : null;
                    tips.put(name, new Tip(name, requireNonNullElse(own, commit), own != null));
                }
            });
        }
        return List.copyOf(tips.values());
    }

    private List<Saved> read(List<Tip> tips, Function<Supplier<Optional<Saved>>, Optional<Saved>> attempt) {
        Map<Tip, Optional<Saved>> found = new HashMap<>();
        tips.forEach(tip -> Optional.ofNullable(READ.get(tip)).ifPresent(known -> found.put(tip, known)));
        Map<Tip, Place> places =
                places(tips.stream().filter(tip -> !found.containsKey(tip)).toList());
        Map<String, String> records =
                project.git().blobs(places.values().stream().map(Place::record).toList());
        if (READ.size() > MOST_REMEMBERED) {
            READ.clear();
        }
        return tips.stream()
                .flatMap(tip -> Optional.ofNullable(found.get(tip))
                        .orElseGet(() -> attempt.apply(
                                () -> READ.computeIfAbsent(tip, _ -> parse(tip, places.get(tip), records))))
                        .stream())
                .toList();
    }

    private static Optional<Saved> parse(Tip tip, @Nullable Place found, Map<String, String> records) {
        return Optional.ofNullable(found)
                .flatMap(place -> Optional.ofNullable(records.get(place.record()))
                        .map(text -> Saved.parse(place.commit(), place.layout(), text)))
                .filter(saved -> saved.id().equals(tip.id()))
                .map(saved -> saved.awaitingPublication(tip.own()));
    }

    /** Our latest commit under each tip: the tip itself, unless a person has committed on top. */
    private Map<Tip, Place> places(List<Tip> tips) {
        Map<Tip, Place> places = new HashMap<>();
        if (tips.isEmpty()) {
            return places;
        }
        Map<String, Place> ours = log(tips.stream().map(Tip::commit), "--no-walk")
                .collect(Collectors.toMap(Place::commit, place -> place));
        for (Tip tip : tips) {
            Optional.ofNullable(ours.get(tip.commit()))
                    .or(() -> log(Stream.of(tip.commit()), "-1", "--first-parent", "--grep=^" + Branch.TRAILER + ": ")
                            .findFirst())
                    .ifPresent(place -> places.put(tip, place));
        }
        return places;
    }

    private Stream<Place> log(Stream<String> commits, String... options) {
        List<String> arguments = Stream.concat(
                        Stream.of("log", "--stdin", "--no-show-signature", FORMAT), Stream.of(options))
                .toList();
        return project.git()
                .feed(commits.collect(joining("\n", "", "\n")), arguments)
                .lines()
                .map(line -> line.strip().split(" ", 2))
                .filter(parts -> parts.length == 2)
                .map(parts -> new Place(parts[0], new Layout(parts[1].substring(parts[1].lastIndexOf('\t') + 1))));
    }
}
