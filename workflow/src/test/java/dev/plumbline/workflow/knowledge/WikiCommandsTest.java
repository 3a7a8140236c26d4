package dev.plumbline.workflow.knowledge;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WikiCommandsTest {
    private static final String HEADER = "summary: Money\nread_when: Always";

    private Repo repo;

    @BeforeEach
    void startARepository(@TempDir Path temporary) {
        repo = new Repo(temporary);
    }

    @Test
    void aSoundWikiPassesWithLinksOfEveryKind() {
        repo.write(".plumb/wiki/README.md", "# Wiki\n[money](deep/my%20money.md#налог--vat)");
        repo.note("wiki/deep/my money.md", HEADER + "\nsource_roots: [src/cart/, 'src/**/*.js', '!src/old']", """
                # Налог & `VAT`
                ## Twice
                Twice
                -----
                <a id="old"></a>
                [a](#twice-1) [b](#old) [c](../README.md#wiki) [d](/src/cart/total.js#L1) [e](https://example.com/x)
                `[f](gone.md)`
                ```
                [g](gone.md)
                ```
                """);

        assertThat(repo.plumb("wiki", "lint", "--strict").text()).isEqualTo("Checked 2 pages: 0 errors, 0 warnings.");
    }

    @Test
    void eachFaultIsNamedWithItsPlace() {
        repo.note(
                "wiki/a.md",
                HEADER + "\nsource_roots: [gone, 'src/*.py']",
                "# A\n\n![x](gone.png)\n[y][r]\n\n[r]: b.md#bee");
        repo.note("wiki/b.md", HEADER + "\nid: A", "# B");
        repo.write(".plumb/wiki/c.md", "# No front matter");
        repo.note("wiki/d.md", "Summary: Money", "Text");

        assertThat(repo.failure("wiki", "lint").diagnostics())
                .extracting(fault ->
                        fault.code() + " " + String.valueOf(fault.target()).replace(".plumb/wiki/", ""))
                .containsExactly(
                        "WIKI_LINK_BROKEN a.md:8",
                        "WIKI_ANCHOR_BROKEN a.md:9",
                        "WIKI_SOURCE_ROOT_MISSING a.md",
                        "WIKI_SOURCE_ROOT_MISSING a.md",
                        "WIKI_DUPLICATE_ID b.md",
                        "WIKI_FRONTMATTER_INVALID c.md:1",
                        "WIKI_FRONTMATTER_INVALID d.md:2",
                        "WIKI_FRONTMATTER_FIELD d.md",
                        "WIKI_FRONTMATTER_FIELD d.md");
    }

    @Test
    void deepNestingIsLinted() {
        repo.note(
                "wiki/a.md",
                HEADER,
                "> ".repeat(5000) + "x\n\n" + "*a **b ".repeat(3000) + "b** a*".repeat(3000) + "\n\n[x](gone.md)");

        assertThat(repo.failure("wiki", "lint").has("WIKI_LINK_BROKEN")).isTrue();
    }

    @Test
    void routeTakesAPathFromTheCallersFolderAndSearchTakesAnyWord() {
        repo.note("wiki/money.md", HEADER + "\nsource_roots: [src/cart]", "Whole cents.");
        repo.note("wiki/mail.md", "summary: Mail", "Sent nightly, for cents.");
        repo.caller = repo.caller.in(repo.root.resolve("src/cart"));

        assertThat(repo.plumb("route", "total.js").text())
                .isEqualTo(".plumb/wiki/money.md: Money\n  read when: Always");
        assertThat(repo.plumb("route", "logo").text()).startsWith("No page");
        assertThat(repo.plumb("wiki", "search", "nightly", "cents").text()).containsSubsequence("mail.md", "money.md");
    }
}
