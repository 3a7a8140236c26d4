package dev.plumbline.specs;

import dev.plumbline.core.files.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** How a scenario is shown to hold. */
public sealed interface Proof {
    record Tests(List<TestRef> tests) implements Proof {}

    record Walkthrough(String file) implements Proof {
        /** With its path from the project's root. A file in the change's folder comes first, wherever that has moved. */
        public Walkthrough locatedIn(Path root, String changeFolder) {
            Path path = Stream.of(
                            root.resolve(changeFolder).resolve(file),
                            root.resolve(file),
                            root.resolve(changeFolder).resolve(file.replaceFirst("^.*?changes/[^/]+/", "")))
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .orElse(root.resolve(file));
            return new Walkthrough(Folders.relative(root, path.normalize()));
        }
    }

    record Manual(String reason) implements Proof {}
}
