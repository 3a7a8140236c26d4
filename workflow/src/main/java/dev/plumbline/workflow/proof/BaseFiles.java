package dev.plumbline.workflow.proof;

import dev.plumbline.core.process.Git;
import dev.plumbline.workflow.store.Change;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The files of the base commit. */
interface BaseFiles {
    List<String> paths();

    Optional<String> read(String path);

    static BaseFiles of(Change change) {
        Git git = change.project().git();
        return new BaseFiles() {
            private @Nullable List<String> paths;

            @Override
            public List<String> paths() {
                if (paths == null) {
                    paths = git.fields("ls-tree", "-r", "-z", "--name-only", change.base());
                }
                return paths;
            }

            @Override
            public Optional<String> read(String path) {
                return change.fileAtBase(path);
            }
        };
    }
}
