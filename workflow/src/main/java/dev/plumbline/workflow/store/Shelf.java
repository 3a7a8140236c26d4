package dev.plumbline.workflow.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.config.ConfigFile;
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
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads change records, without a lock. A warm daemon needs one git process for it, however many changes there are. */
public record Shelf(Project project) {
    public static final Comparator<Saved> OLDEST_FIRST =
            Comparator.comparing(saved -> saved.state().change().created());

    private static final int MOST_REMEMBERED = 10_000;
    private static final String FORMAT = "--format=%H %(trailers:key=" + Branch.TRAILER + ",valueonly,separator=%x09)";

    /** By a branch's tip, which never changes its content. */
    private static final Map<Tip, Optional<Saved>> READ = new ConcurrentHashMap<>();

    private record Tip(String id, String commit) {}

    private record Place(String commit, Layout layout) {
        String record() {
            return commit + ":" + layout.record();
        }
    }

    /** Every change that has a branch. */
    public List<Saved> onBranches() {
        return read(tips(""));
    }

    public Optional<Saved> onBranch(String id) {
        return read(tips(id).stream().filter(tip -> tip.id().equals(id)).toList()).stream()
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
        return layouts.stream()
                .map(layout ->
                        Saved.parse(head, layout, TextFiles.read(project.root().resolve(layout.record()))))
                .toList();
    }

    /** All changes, oldest first. One that was merged counts once, as the archive has it. */
    public List<Saved> all() {
        Map<ChangeState.Identity, Saved> all = new LinkedHashMap<>();
        Stream.concat(onBranches().stream(), archived("").stream())
                .forEach(saved -> all.put(saved.state().change(), saved));
        return all.values().stream().sorted(OLDEST_FIRST).toList();
    }

    private List<Tip> tips(String id) {
        Map<String, String> commits = new HashMap<>();
        project.git()
                .run("for-each-ref", "--format=%(refname) %(objectname)", Branch.BRANCHES + id, Branch.OWN_REFS + id)
                .lines()
                .forEach(line ->
                        commits.put(line.substring(0, line.indexOf(' ')), line.substring(line.indexOf(' ') + 1)));
        return commits.entrySet().stream()
                .filter(ref -> ref.getKey().startsWith(Branch.BRANCHES))
                .map(ref -> {
                    String name = ref.getKey().substring(Branch.BRANCHES.length());
                    return new Tip(name, commits.getOrDefault(Branch.OWN_REFS + name, ref.getValue()));
                })
                .sorted(Comparator.comparing(Tip::id))
                .toList();
    }

    private List<Saved> read(List<Tip> tips) {
        Map<Tip, Optional<Saved>> found = new HashMap<>();
        tips.forEach(tip -> Optional.ofNullable(READ.get(tip)).ifPresent(known -> found.put(tip, known)));
        Map<Tip, Place> places =
                places(tips.stream().filter(tip -> !found.containsKey(tip)).toList());
        Map<String, String> records =
                project.git().blobs(places.values().stream().map(Place::record).toList());
        if (READ.size() > MOST_REMEMBERED) {
            READ.clear();
        }
        for (Tip tip : tips) {
            READ.put(
                    tip,
                    found.computeIfAbsent(
                            tip,
                            _ -> Optional.ofNullable(places.get(tip))
                                    .filter(place -> records.containsKey(place.record()))
                                    .map(place -> Saved.parse(
                                            place.commit(),
                                            place.layout(),
                                            requireNonNull(records.get(place.record()))))
                                    .filter(saved -> saved.id().equals(tip.id()))));
        }
        return tips.stream()
                .flatMap(tip -> requireNonNull(found.get(tip)).stream())
                .toList();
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
