package dev.plumbline.workflow.commands;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Option;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.workflow.run.People;
import dev.plumbline.workflow.state.History;
import dev.plumbline.workflow.store.Branch;
import dev.plumbline.workflow.store.Change;
import dev.plumbline.workflow.store.Changes;
import dev.plumbline.workflow.store.Project;
import dev.plumbline.workflow.store.Saved;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

@Verb(
        name = "change rate",
        summary = "Say how good a change turned out",
        details =
                "The rating goes into the change's record: in your checkout if the change is merged there, else as a commit on its branch.")
public record RateChange(
        @Arg("The change, if several are under way") @Nullable
        String id,

        @Option("From 1 (useless) to 5 (merged as it was)") int score,
        @Option("What was good or bad") @Nullable String comment) {

    record Rated(String id, int score, String stored) implements Reply {
        @Override
        public String text() {
            return id + ": rated " + score + ", in " + stored + ".";
        }
    }

    public RateChange {
        if (score < 1 || score > 5) {
            throw new IllegalArgumentException("Give a --score from 1 to 5.");
        }
    }

    public Reply run(Caller caller) {
        People.refuseRole(caller);
        Project project = Project.find(caller);
        var rating = new History.Rating(score, comment);
        Saved saved = new Changes(project).find(id);
        Path merged = project.root().resolve(saved.layout().record());
        if (saved.hasEnded() && Files.exists(merged)) {
            AtomicFiles.write(merged, Yaml.write(saved.state().rated(rating)));
            return new Rated(saved.id(), score, saved.layout().record() + "; commit that file");
        }
        try (Change change = new Changes(project).open(saved.id())) {
            change.save("rate " + score, change.state().rated(rating));
            return new Rated(saved.id(), score, "a commit on " + Branch.nameOf(saved.id()));
        }
    }
}
