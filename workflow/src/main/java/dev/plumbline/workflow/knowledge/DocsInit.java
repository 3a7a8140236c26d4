package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Names;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.files.AtomicFiles;
import dev.plumbline.core.files.Folders;
import dev.plumbline.core.process.Git;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

@Verb(
        name = "docs init",
        summary = "Write templates for the project docs that agents read",
        details = "They hold what the config and the repository tell. No file is replaced, and no agent is given a"
                + " template until its TODO lines are gone.")
record DocsInit(
        @Arg("overview, architecture, conventions, testing, workflow, glossary or contracts; without any, all but"
                + " contracts")
        List<String> categories) {
    record Written(List<String> written, List<String> kept) implements Reply {
        @Override
        public String text() {
            var text = new StringJoiner("\n");
            written.forEach(path -> text.add("Wrote " + path));
            kept.forEach(path -> text.add("Kept  " + path));
            if (!written.isEmpty()) {
                text.add("\nNext: answer each " + Note.PLACEHOLDER + " line, run 'plumb doctor', and commit.");
            }
            return text.toString();
        }
    }

    Reply run(Caller caller) {
        List<Category> wanted = categories.isEmpty()
                ? Category.ALL.stream().filter(category -> !category.optional()).toList()
                : categories.stream().map(DocsInit::named).distinct().toList();
        Library library = Library.find(caller);
        var template = new DocTemplate(Git.ofRepository(caller), ConfigFile.load(caller.directory()));
        var reply = new Written(new ArrayList<>(), new ArrayList<>());
        List<Path> present = Folders.list(library.docsFolder());
        for (Category category : wanted) {
            Optional<String> existing = present.stream()
                    .map(library::relative)
                    .filter(path -> Category.of(path).equals(Optional.of(category)))
                    .findFirst();
            if (existing.isPresent()) {
                reply.kept().add(existing.get());
            } else {
                Path file = library.docsFolder().resolve(category.fileName());
                AtomicFiles.write(file, template.of(category));
                reply.written().add(library.relative(file));
            }
        }
        return reply;
    }

    private static Category named(String name) {
        return Category.of(name + ".md")
                .orElseThrow(() -> PlumbException.usage(
                        "BAD_USAGE",
                        "There is no category '" + name + "'.",
                        Names.suggest(
                                name, Category.ALL.stream().map(Category::name).toList())));
    }
}
