package dev.plumbline.workflow.store;

import dev.plumbline.core.config.Config;
import dev.plumbline.core.files.Folders;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** All of one change's checkouts, in one folder under {@code PLUMB_HOME}. Each is made when it is first used. */
final class Checkouts {
    final Worktree worktree;

    /** Where tests run and delivery commits: agents never work there. */
    final Checkout clean;

    /** For a change in the archive: its files as they were before the deltas were applied. */
    final Checkout unarchived;

    private final Path home;
    private final Function<Integer, Lane> newLane;
    private final Map<Integer, Lane> lanes = new ConcurrentHashMap<>();

    Checkouts(Branch branch, Config config, Supplier<Layout> layout, Path home) {
        Project project = branch.project();
        this.home = home;
        worktree = new Worktree(new Checkout(project, config, home.resolve("work")), branch, layout, config);
        clean = new Checkout(project, config, home.resolve("clean"));
        unarchived = new Checkout(project, config, home.resolve("unarchived"));
        newLane = number -> new Lane(project, config, layout, home.resolve("lanes/" + number));
    }

    Lane lane(int number) {
        return lanes.computeIfAbsent(number, newLane);
    }

    Path cache() {
        return Folders.create(home.resolve("cache"));
    }

    /** Clears what a killed run left in all but the worktree, which is opened at a checkpoint. */
    void recover() {
        clean.recover();
        unarchived.recover();
        madeLanes().forEach(Lane::recover);
    }

    void remove() {
        madeLanes().forEach(Lane::remove);
        worktree.remove();
        clean.remove();
        unarchived.remove();
        Folders.delete(home);
    }

    private Stream<Lane> madeLanes() {
        return Folders.list(home.resolve("lanes")).stream()
                .map(folder -> String.valueOf(folder.getFileName()))
                .filter(name -> name.matches("\\d+"))
                .map(name -> lane(Integer.parseInt(name)));
    }
}
