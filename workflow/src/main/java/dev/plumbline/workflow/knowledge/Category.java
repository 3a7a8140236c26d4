package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.data.Yaml;
import dev.plumbline.core.files.TextFiles;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A kind of project doc: one file with its own sections, given to the roles that need it.
 *
 * @param sections each heading, with the question that its template asks
 */
record Category(
        String name,
        boolean optional,
        List<String> readers,
        String summary,
        String readWhen,
        Map<String, String> sections) {
    static final List<Category> ALL = new Yaml(
                    TextFiles.resource(Category.class, "categories.yaml"), "categories.yaml", "INTERNAL_ERROR")
            .as(Listing.class)
            .categories();

    private record Listing(List<Category> categories) {}

    static Optional<Category> of(String path) {
        return ALL.stream()
                .filter(category -> category.fileName().equalsIgnoreCase(Note.fileName(path)))
                .findFirst();
    }

    String fileName() {
        return name + ".md";
    }

    /** A project's own role reads what the reviewer reads. */
    boolean isReadBy(String role) {
        boolean builtIn = ALL.stream().anyMatch(category -> category.readers().contains(role));
        return readers.contains(builtIn ? role : "reviewer");
    }
}
