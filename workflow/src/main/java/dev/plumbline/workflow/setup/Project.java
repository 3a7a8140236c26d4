package dev.plumbline.workflow.setup;

import dev.plumbline.core.files.TextFiles;
import dev.plumbline.core.process.Git;
import dev.plumbline.core.process.Program;
import java.nio.file.Files;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of a checkout as detection sees them: those that git has or would take, since a worktree has no others. */
final class Project {
    private static final Pattern ENV_FILE = Pattern.compile("(?:.*/)?\\.env(?!.*prod)(?:\\.[^/]+)?");

    private final Git git;
    private final SortedSet<String> files;

    Project(Git git) {
        this.git = git;
        files = new TreeSet<>(git.fields("ls-files", "-z", "--cached", "--others", "--exclude-standard"));
    }

    boolean has(String file) {
        return files.contains(file) && Files.isRegularFile(git.directory().resolve(file));
    }

    List<String> matching(String regex) {
        return files.stream().filter(Pattern.compile(regex).asMatchPredicate()).toList();
    }

    /** Empty if there is no such file. */
    String text(String file) {
        return has(file) ? TextFiles.read(git.directory().resolve(file)) : "";
    }

    /** Whether a file that one of git's {@code pathspecs} names holds a match of {@code regex}. */
    boolean mentions(String regex, String... pathspecs) {
        Stream<String> search = Stream.of("grep", "--untracked", "-qE", regex, "--");
        return git.ask(Stream.concat(search, Stream.of(pathspecs)).toArray(String[]::new))
                .isPresent();
    }

    boolean canRun(String program) {
        return Program.find(git.caller(), program).isPresent();
    }

    boolean hasCommit() {
        return git.ask("rev-parse", "--verify", "--quiet", "HEAD").isPresent();
    }

    /** Those for production are left out: agents can read what is in a worktree. */
    List<String> ignoredEnvFiles() {
        return git.fields("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory").stream()
                .filter(ENV_FILE.asMatchPredicate())
                .toList();
    }
}
