package dev.plumbline.workflow.run;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plumbline.agents.Runner;
import dev.plumbline.core.Caller;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.workflow.state.Size;
import dev.plumbline.workflow.store.Branch;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The main job, from a request or an existing change to wherever it can go. */
public final class Job {
    private static final int MOST_FILES_NAMED = 5;

    private Job() {}

    /** Picks the runner once the config and the top of the user's checkout are known. */
    public interface Runners {
        Runner pick(Config.Runner config, Caller checkout);

        /** The config's own, unless {@code kind} names another. */
        static Runners configured(Config.Runner.@Nullable Kind kind) {
            return (config, checkout) -> Runner.of(requireNonNullElse(kind, config.kind()), config, checkout);
        }
    }

    public static ChangeReport start(
            Caller caller, @Nullable String id, String request, @Nullable Size size, Runners runners) {
        Project project = Project.find(caller);
        var _ = project.head();
        Config config = ConfigFile.parse(project.configText());
        Runner runner = runners.pick(config.runner(), project.caller());
        Driver.checkReady(project, config, runner);
        var changes = new Changes(project);
        try (Change change = changes.create(id != null ? id : changes.idFor(request, config), null, request, size)) {
            project.caller()
                    .console()
                    .progress("Change " + change.id() + ", on the branch " + Branch.nameOf(change.id()) + ".");
            return drive(change, runner);
        }
    }

    public static ChangeReport resume(Caller caller, @Nullable String id, Runners runners) {
        Project project = Project.find(caller);
        try (Change change = new Changes(project).open(id)) {
            Runner runner = runners.pick(change.config().runner(), project.caller());
            if (!change.state().position().status().hasEnded()) {
                noteNewerConfig(change);
                Driver.checkReady(project, change.config(), runner);
            }
            return drive(change, runner);
        }
    }

    private static ChangeReport drive(Change change, Runner runner) {
        List<String> left = change.project().uncommitted();
        if (!left.isEmpty()) {
            change.project()
                    .caller()
                    .console()
                    .progress("Your uncommitted edits stay behind and are not part of this change: "
                            + left.stream().limit(MOST_FILES_NAMED).collect(joining(", "))
                            + (left.size() > MOST_FILES_NAMED ? " and more." : "."));
        }
        return new Driver(change, runner).drive();
    }

    private static void noteNewerConfig(Change change) {
        Path file = change.project().root().resolve(ConfigFile.PATH);
        if (Files.exists(file)
                && !TextFiles.read(file)
                        .equals(TextFiles.read(change.worktree()
                                .folder()
                                .resolve(change.layout().pinnedConfig())))) {
            change.project()
                    .caller()
                    .console()
                    .progress(
                            "This change keeps the config that it started with. To use your edited one, run 'plumb change resume "
                                    + change.id() + "'.");
        }
    }
}
