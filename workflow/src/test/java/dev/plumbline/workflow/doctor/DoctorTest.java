package dev.plumbline.workflow.doctor;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.Reply;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.workflow.knowledge.Repo;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoctorTest {
    private static final String HEADER =
            "id: testing\nsummary: Tests\nread_when: Always\nupdated: 2027-01-02\nverification: verified";
    private static final String BODY =
            "## Levels\n## Commands\n## Reports\n## Test naming\n## End-to-end\n## Manual areas\n" + "word ".repeat(40)
                    + "\n";

    private Repo repo;

    @BeforeEach
    void startARepository(@TempDir Path temporary) {
        repo = new Repo(temporary);
        // Doctor only looks for the browser, so any program can stand for one.
        repo.caller = repo.caller.with(Map.of("PLUMB_BROWSER_EXECUTABLE", "sh"));
    }

    @Test
    void aHealthyProjectGetsOneLineForEachArea() {
        assertThat(repo.plumb("doctor").text().lines()).allMatch(line -> line.matches("ok +\\w+ +\\S.*"));
        assertThat(findings()).isEmpty();
    }

    @Test
    void outsideAProjectItSaysWhatItCouldNotCheck() {
        repo.caller = repo.caller.in(repo.caller.userHome());

        assertThat(repo.plumb("doctor").text())
                .contains("CONFIG_MISSING", "NOT_A_REPOSITORY")
                .containsPattern("skipped +testing +not checked: there is no config");
    }

    @Test
    void aBrokenConfigHidesNoOtherArea() {
        repo.write(ConfigFile.PATH, "autonomy: [");
        repo.write(".plumb/wiki/a.md", "No front matter");

        assertThat(errors()).containsExactly("CONFIG_INVALID", "WIKI_FRONTMATTER_INVALID");
    }

    @Test
    void aCheckThatCrashesIsAFinding() {
        var check = new Check("broken", _ -> {
            throw new IllegalStateException("oops");
        });

        assertThat(check.run(new Subject(repo.caller)).findings())
                .extracting(Diagnostic::code, Diagnostic::target)
                .containsExactly(tuple("CHECK_FAILED", "broken"));
    }

    @Test
    void whatARunWouldFailOnIsAnError() {
        repo.write(ConfigFile.PATH, """
                testing: {command: CI="a b" no-such-tool && npm run gone}
                runner: {default: command, command: {argv: [no-such-agent]}}
                project: {docs: gone, wiki: gone}
                """);
        repo.write("openspec/specs/cart/spec.md", "# cart\n");
        repo.git.run("config", "user.name", "");

        assertThat(errors())
                .startsWith(
                        "GIT_IDENTITY_MISSING",
                        "TESTING_NOT_CONFIGURED",
                        "TESTING_PROGRAM_MISSING",
                        "DOCS_DIR_MISSING",
                        "WIKI_DIR_MISSING")
                .endsWith("AGENT_MISSING");
        assertThat(findings()).contains("TESTING_SCRIPT_MISSING").anyMatch(code -> code.startsWith("SPEC_"));
    }

    @Test
    void aMissingBrowserIsAnErrorOnlyForAWebApp() {
        repo.caller = repo.caller.with(Map.of("PLUMB_BROWSER_EXECUTABLE", "no-such-browser"));
        assertThat(repo.plumb("doctor").text()).contains("warning BROWSER_NOT_FOUND");

        repo.configure("app: {start: npm start, url: 'http://127.0.0.1:{port}'}");
        assertThat(errors()).containsExactly("BROWSER_NOT_FOUND");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "summary: Tests | summary: | DOC_FRONTMATTER_FIELD",
                "summary: Tests | summary: [ | DOC_FRONTMATTER_INVALID",
                "2027-01-02 | 02.01.2027 | DOC_FRONTMATTER_FIELD",
                ": verified | : maybe | DOC_VERIFICATION_VALUE",
                "## Levels | ## Kinds | DOC_SECTION_MISSING",
                "Levels | Levels TODO(plumb): say | DOC_PLACEHOLDER",
                "word | - | DOC_TOO_SHORT",
                "id: testing | 'id: testing\nsmoke_routes: [/]' | DOC_CONFIG_MISMATCH",
                "Levels | Levels `src/gone` | DOC_PATH_MISSING",
                "Levels | Levels [x](gone.md) | DOC_PATH_MISSING",
                "Levels | Levels `npm run gone` | DOC_SCRIPT_MISSING",
                "Levels | Levels `./gradlew test` | DOC_CONFIG_MISMATCH",
                "Levels | Levels `npm test` `cart/total.js` `text/html` `out/a.js` `example.com/a.js` | ''"
            })
    void aDocIsCheckedAgainstItsCategoryAndTheProject(String from, String to, String code) {
        repo.write(".gitignore", "out/\n");
        repo.note("project/testing.md", HEADER.replace(from, to), BODY.replace(from, to));
        repo.commit();

        assertThat(findings())
                .containsExactlyInAnyOrder((code + " DOC_MISSING").strip().split(" "));
    }

    @Test
    void aDocIsStaleFromAChangeToItsPathsUntilItsNextCommit() {
        repo.note("project/testing.md", HEADER + "\nreview_on: [src/cart]", BODY);
        assertThat(findings()).contains("DOC_UNCOMMITTED");
        repo.commit();
        repo.write("src/other.js", "");
        repo.commit();
        assertThat(findings()).containsExactly("DOC_MISSING");

        repo.write("src/cart/total.js", "changed");
        repo.commit();
        assertThat(findings()).contains("DOC_STALE");

        repo.note("project/testing.md", HEADER + "\nreview_on: [src/cart]", BODY + "Reviewed.");
        repo.commit();
        assertThat(findings()).containsExactly("DOC_MISSING");
    }

    @Test
    void decisionsAreCheckedAndIgnoredPagesCountAsUncommitted() {
        repo.write(".gitignore", "wiki/\n");
        repo.note("wiki/a.md", "summary: A\nread_when: Always", "Text");
        repo.note("project/decisions/ADR-0001-a.md", "status: accepted\nrule: A\nscope: gone", "");
        repo.note("project/decisions/ADR-0001-b.md", "status: agreed\nid: ADR-0002", "");
        repo.commit();

        assertThat(findings())
                .containsExactly("ADR_SCOPE", "ADR_ID", "ADR_STATUS", "ADR_RULE", "ADR_DUPLICATE", "WIKI_UNCOMMITTED");
    }

    private List<String> errors() {
        return repo.failure("doctor").diagnostics().stream()
                .map(Diagnostic::code)
                .toList();
    }

    private List<String> findings() {
        Reply reply;
        try {
            reply = repo.plumb("doctor");
        } catch (PlumbException e) {
            reply = requireNonNull(e.partial());
        }
        List<Diagnostic> findings = ((Doctor.Report) reply).findings();
        assertThat(findings).allMatch(finding -> finding.target() != null && finding.fix() != null);
        return findings.stream().map(Diagnostic::code).toList();
    }
}
