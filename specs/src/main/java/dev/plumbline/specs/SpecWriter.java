package dev.plumbline.specs;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.files.TextFiles;
import dev.plumbline.specs.journal.Transaction;
import dev.plumbline.specs.model.Capability;
import dev.plumbline.specs.model.CapabilityUpdate;
import dev.plumbline.specs.model.Requirement;
import dev.plumbline.specs.model.SpecFormat;
import dev.plumbline.specs.model.Titles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** One turn at writing a project's specs. It starts by settling what an interrupted turn left. */
final class SpecWriter implements AutoCloseable {
    private final SpecFormat format;
    private final Transaction transaction;

    SpecWriter(SpecFormat format, Caller caller) {
        this.format = format;
        transaction = Transaction.open(format.root(), caller.deadline(Duration.ofMinutes(1)));
        try {
            transaction.recover().forEach(note -> caller.console().progress(note.text()));
        } catch (RuntimeException e) {
            transaction.close();
            throw e;
        }
    }

    void apply(MergePlan plan) {
        transaction.commit(plan.updates(), () -> checkWritten(plan), null);
    }

    void archive(MergePlan plan, Transaction.Move move) {
        Path target = format.root().resolve(move.to());
        if (Folders.isEmpty(target)) {
            Folders.delete(target);
        } else if (Files.exists(target)) {
            throw new PlumbException(Diagnostic.error(
                            "ARCHIVE_EXISTS", "The archive already has this folder.", "Rename it or the change.")
                    .at(move.to()));
        }
        transaction.commit(plan.updates(), () -> checkWritten(plan), move);
    }

    @Override
    public void close() {
        transaction.close();
    }

    /** Reads the files back. Two deltas can turn out to name one file, through a link or by letter case. */
    private void checkWritten(MergePlan plan) {
        for (CapabilityUpdate update : plan.updates()) {
            Path file = format.root().resolve(update.file());
            String text = Files.exists(file) ? TextFiles.readExact(file) : null;
            if (!Objects.equals(text, update.text())) {
                throw invalid("The file does not hold what was written to it.", update.file(), 1);
            }
            if (text != null) {
                checkForDuplicates(format.parse(update.capability(), text), update.file());
            }
        }
    }

    private static void checkForDuplicates(Capability spec, String file) {
        Set<String> names = new HashSet<>();
        for (Requirement requirement : spec.requirements()) {
            if (!names.add(Titles.key(requirement.name()))) {
                throw invalid(
                        "The spec would have '" + requirement.name() + "' twice.",
                        file,
                        requirement.span().line());
            }
        }
    }

    private static PlumbException invalid(String message, String file, int line) {
        return new PlumbException(Diagnostic.error(
                        "TRUTH_INVALID",
                        message + " The update was undone.",
                        "Check that each delta has a spec of its own, and that nothing else is writing to it.")
                .at(file, line));
    }
}
