package dev.plumbline.specs.model;

import dev.plumbline.core.Caller;
import dev.plumbline.core.process.Git;
import dev.plumbline.core.process.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Asks git about many files at once: each method starts one process. Paths are relative to the caller's directory. */
final class History {

    /** A commit that wrote a file; {@code parent} is empty for a first commit and at the edge of a shallow clone. */
    record Version(String commit, String parent, String blob) {}

    private final Git git;
    private final boolean shallow;

    private History(Caller caller, boolean shallow) {
        this.git = new Git(caller);
        this.shallow = shallow;
    }

    /** Empty without git, a repository or a commit. */
    static Optional<History> of(Caller caller) {
        return Program.find(caller, "git")
                .flatMap(_ -> new Git(caller).ask("rev-parse", "--is-shallow-repository", "--verify", "-q", "HEAD"))
                .map(answer -> new History(caller, answer.startsWith("true")));
    }

    boolean isShallow() {
        return shallow;
    }

    /** The versions of each of {@code files} since it was last created, oldest first, through renames. */
    Map<String, List<Version>> versions(Collection<String> files, String changesFolder) {
        Map<String, List<Version>> versions = new HashMap<>();
        Map<String, List<Version>> byOlderName = new HashMap<>();
        files.forEach(file -> versions.put(file, new ArrayList<>()));
        byOlderName.putAll(versions);
        Iterator<String> fields = git.fields(
                        "log",
                        "-z",
                        "--raw",
                        "--root",
                        "--no-abbrev",
                        "--find-renames",
                        "--relative",
                        "--topo-order",
                        "--no-show-signature",
                        "--no-color",
                        "--format=%H %P",
                        "HEAD",
                        "--",
                        ":(literal)" + changesFolder,
                        ":(literal,exclude)" + changesFolder + "/" + SpecFormat.ARCHIVE)
                .iterator();
        List<String> commits = List.of("");
        while (fields.hasNext() && !byOlderName.isEmpty()) {
            List<String> words = Arrays.asList(fields.next().strip().split(" "));
            if (!words.getFirst().startsWith(":")) {
                commits = words;
                continue;
            }
            // ":MODE MODE OLD_BLOB NEW_BLOB STATUS", then the path; a rename has the old path and the new one.
            char status = words.getLast().charAt(0);
            String older = fields.next();
            List<Version> found = byOlderName.remove(status == 'R' ? fields.next() : older);
            if (found != null && status != 'D') {
                found.addFirst(new Version(commits.getFirst(), commits.size() > 1 ? commits.get(1) : "", words.get(3)));
                if (status != 'A') {
                    byOlderName.put(older, found);
                }
            }
        }
        return versions;
    }

    /** The object id for each of {@code names}, such as {@code HEAD:./a.md}, that exists. */
    Map<String, String> resolve(Collection<String> names) {
        List<String> asked =
                names.stream().filter(name -> name.indexOf('\n') < 0).distinct().toList();
        List<String> answers = git.feed(
                        String.join("\n", asked) + "\n", List.of("cat-file", "--batch-check=%(objectname)"))
                .lines()
                .toList();
        Map<String, String> ids = new HashMap<>();
        for (int i = 0; i < asked.size(); i++) {
            if (answers.get(i).indexOf(' ') < 0) {
                ids.put(asked.get(i), answers.get(i));
            }
        }
        return ids;
    }

    /** The text of each of the blobs. */
    Map<String, String> read(Collection<String> blobs) {
        return git.blobs(List.copyOf(blobs));
    }
}
