package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.Names;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of project doc: each is one file, has its own sections, and is given to the roles that need it. */
enum Category {
    OVERVIEW("researcher planner challenger", "Product", "Users", "Neighbours", "Locations"),
    ARCHITECTURE(
            "researcher planner challenger implementer",
            "Modules",
            "Entry points",
            "Data flow",
            "Boundaries",
            "Generated code"),
    CONVENTIONS("implementer tester reviewer", "Language", "Style", "Bans", "Naming", "Commits"),
    TESTING(
            "tester implementer verifier reviewer",
            "Levels",
            "Commands",
            "Reports",
            "Test naming",
            "End-to-end",
            "Manual areas"),
    WORKFLOW(
            "implementer tester verifier", "Branches", "Pull requests", "CI", "Human-only actions", "Allowed commands"),
    GLOSSARY("researcher planner challenger tester implementer verifier reviewer", "Terms"),
    CONTRACTS("planner tester challenger", "APIs", "Events", "Schemas", "Consumers", "Contract files");

    private final String readers;
    private final String sections;

    Category(String readers, String... sections) {
        this.readers = readers;
        this.sections = String.join("\n", sections);
    }

    static Optional<Category> of(String path) {
        return Stream.of(values())
                .filter(category -> category.fileName().equalsIgnoreCase(Note.fileName(path)))
                .findFirst();
    }

    String fileName() {
        return Names.of(this) + ".md";
    }

    List<String> sections() {
        return sections.lines().toList();
    }

    boolean isOptional() {
        return this == CONTRACTS;
    }

    /** A project's own role reads what the reviewer reads. */
    boolean isReadBy(String role) {
        return names(GLOSSARY.names(role) ? role : "reviewer");
    }

    private boolean names(String role) {
        return List.of(readers.split(" ")).contains(role);
    }
}
