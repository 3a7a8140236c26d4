package dev.plumbline.workflow.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.Globs;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.plan.PlanFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Copies a user's plan and its spec, which are often not yet committed, for a change to keep. */
public final class PlanCopy {
    private PlanCopy() {}

    /** By their places in the change's folder. The spec is the file that the plan names, or the OpenSpec change that it is part of. */
    static Map<String, String> of(Project project, String plan, Layout layout) {
        Path root = project.root();
        Path file = root.resolve(plan);
        Path folder = requireNonNull(file.getParent());
        String text = TextFiles.read(file);
        List<Path> named = Stream.ofNullable(PlanFile.parse(text, plan).spec())
                .flatMap(spec -> Stream.of(root.resolve(spec), folder.resolve(spec)))
                .map(Path::normalize)
                .filter(path -> path.startsWith(root) && Files.isRegularFile(path))
                .limit(1)
                .toList();
        boolean ofChange = named.isEmpty() && String.valueOf(file.getFileName()).equalsIgnoreCase("tasks.md");
        return Map.of(
                layout.pinnedPlan(),
                text,
                layout.pinnedSpec(),
                ofChange ? specBeside(root, folder) : joined(root, named));
    }

    /** The artifacts in a change's folder as one text. The deltas come first, because they outrank the rest. */
    public static String specBeside(Path root, Path folder) {
        return joined(
                root,
                Stream.of("specs/**", "design.md", "proposal.md")
                        .flatMap(glob -> Globs.of(List.of(glob)).find(folder).stream())
                        .toList());
    }

    private static String joined(Path root, List<Path> files) {
        return files.stream()
                .map(file -> "<!-- " + Folders.relative(root, file) + " -->\n\n"
                        + TextFiles.read(file).strip() + "\n")
                .collect(joining("\n"));
    }
}
