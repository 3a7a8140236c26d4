package dev.plumbline.workflow.knowledge;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.data.Default;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A project doc's front matter. The last three keys are the testing doc's, for proof in a browser.
 *
 * @param reviewOn globs; the doc is stale once a later commit changes what they match
 */
record DocHeader(
        @Default("") String id,
        @Default("") String summary,
        @JsonProperty("read_when") List<String> readWhen,
        @Default("") String updated,
        @Default("") String verification,
        @JsonProperty("review_on") List<String> reviewOn,
        @JsonProperty("base_url") @Nullable String baseUrl,
        @JsonProperty("login_profile") @Nullable String loginProfile,
        @JsonProperty("smoke_routes") List<String> smokeRoutes) {
    private static final String FIELD = "DOC_FRONTMATTER_FIELD";
    private static final NoteReader<Note<DocHeader>> READER = new NoteReader<>(1, DocHeader::parse, Note::unreadable);

    /** The folder's other files are not ours: it may be the project's usual docs folder. */
    static List<Note<DocHeader>> readAll(Path checkout, Path folder) {
        return READER.read(checkout, folder).stream()
                .filter(doc -> Category.of(doc.path()).isPresent())
                .toList();
    }

    private static Note<DocHeader> parse(String path, String text) {
        Note<DocHeader> doc = Note.parse(path, text, DocHeader.class, "DOC");
        return doc.checked(header -> header.faults(doc));
    }

    Optional<LocalDate> updatedOn() {
        try {
            return Optional.of(LocalDate.parse(updated.strip().replaceFirst("[T ].*", "")));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    private Stream<Diagnostic> faults(Note<DocHeader> doc) {
        Stream.Builder<Diagnostic> faults = Stream.builder();
        if (summary.isBlank()) {
            faults.add(Diagnostic.error(FIELD, "'summary' is missing.", "Say in one line what the doc holds."));
        }
        if (Note.line(readWhen).isEmpty()) {
            faults.add(Diagnostic.error(FIELD, "'read_when' is missing.", "Say when an agent should open the doc."));
        }
        if (id.isBlank()) {
            String name = doc.fileName().replaceFirst("...$", "");
            faults.add(Diagnostic.warning(FIELD, "'id' is missing.", "Add 'id: " + name + "'."));
        }
        if (updatedOn().isEmpty()) {
            faults.add(Diagnostic.warning(
                    FIELD,
                    updated.isBlank() ? "'updated' is missing." : "'updated' cannot be '" + Note.line(updated) + "'.",
                    "Write the day of its last review, like 'updated: 2027-01-31'."));
        }
        if (!verification.strip().matches("(?i)verified|needs[-_ ]review")) {
            faults.add(Diagnostic.warning(
                    "DOC_VERIFICATION_VALUE",
                    verification.isBlank()
                            ? "'verification' is missing."
                            : "'verification' cannot be '" + Note.line(verification) + "'.",
                    "Write 'verified' or 'needs-review'."));
        }
        if (doc.body().lines().allMatch(line -> line.isBlank() || line.startsWith("#"))) {
            faults.add(Diagnostic.error("DOC_EMPTY", "The doc has no text.", "Write it, or delete the file."));
        }
        return faults.build();
    }
}
