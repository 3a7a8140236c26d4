package dev.plumbline.workflow.knowledge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.data.Json;
import dev.plumbline.core.files.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KnowledgeTest {
    @TempDir
    Path root;

    @Test
    void aProjectWithNoDocsHasAnEmptyBriefing() {
        assertThat(Json.compact(brief("planner", "anything"))).isEqualTo("{\"docs\":[],\"decisions\":[],\"wiki\":[]}");
    }

    @ParameterizedTest
    @CsvSource({
        "researcher, architecture glossary overview",
        "planner, architecture contracts glossary overview",
        "tester, contracts conventions glossary testing workflow",
        "implementer, architecture conventions glossary testing workflow",
        "verifier, glossary testing workflow",
        "reviewer, conventions glossary testing",
        "security-auditor, conventions glossary testing"
    })
    void eachRoleIsGivenTheDocsOfItsCategories(String role, String expected) {
        for (Category category : Category.ALL) {
            write("project/" + category.fileName(), "summary: " + category.name() + "\nread_when: always", "Text");
        }

        assertThat(brief(role, "").docs()).extracting(Knowledge.Doc::summary).containsExactly(expected.split(" "));
    }

    @Test
    void brokenFilesAndUnfilledTemplatesAreLeftOut() throws IOException {
        write("project/glossary.md", "summary: Terms\nread_when: always", "TODO(plumb): list them");
        write("project/testing.md", "summary: [", "Text");
        write("project/conventions.md", "summary: Style\nread_when: always", "# Style\n");
        write("project/decisions/ADR-0001.md", "status: accepted", "No rule");
        write("wiki/cart.md", "summary: Cart\nsource_root: src", "Cart");
        write("wiki/large-cart.md", "summary: Cart", "cart ".repeat(300_000));
        Files.write(root.resolve(".plumb/wiki/binary-cart.md"), new byte[] {-1, -2, 0});

        assertThat(brief("reviewer", "cart")).isEqualTo(new Knowledge.Briefing(List.of(), List.of(), List.of()));
    }

    @Test
    void acceptedDecisionsApplyWithinTheirScope() {
        write("project/decisions/ADR-0001-all.md", "status: Accepted\nrule: Everywhere.", "");
        write("project/decisions/ADR-0002.md", "status: accepted\nrule: Cents.\nscope: src/cart/**", "");
        write("project/decisions/ADR-0003.md", "status: superseded by ADR-0002\nrule: Floats.", "");

        assertThat(rules()).containsExactly("Everywhere.", "Cents.");
        assertThat(rules("src/cart/total.js")).containsExactly("Everywhere.", "Cents.");
        assertThat(rules("src")).containsExactly("Everywhere.", "Cents.");
        assertThat(rules("src/cartoon.js")).containsExactly("Everywhere.");
    }

    @Test
    void theNarrowestSourceRootsComeFirstAndAtMostTwoPagesAreRouted() {
        write("wiki/all.md", "summary: All\nsource_roots: [.]", "Text");
        write("wiki/code.md", "summary: Code\nsource_roots: [src]", "Text");
        write("wiki/deep/money.md", "summary: Money\nsource_roots: [src/cart/*.js]", "Text");

        assertThat(routed("", "src/cart/total.js")).containsExactly("money", "code");
        assertThat(routed("Speed up `./src/cart/total.js`.")).containsExactly("money", "code");
    }

    @ParameterizedTest
    @CsvSource({
        "Round the discounted totals, pricing",
        "Fix retryPolicy, queue",
        "idempotency, queue",
        "Исправить расчёт налогов в заказах, nalog",
        "修改购物车的运费, freight",
        "ログインできない, signin",
        "Corregir la facturacion, factura",
        "Make the logo blue when it is discovered, ''"
    })
    void wordsOfAnyLanguageFindTheirPage(String request, String page) {
        write("wiki/pricing.md", "summary: How the discount is applied\nread_when: When a total changes", "In cents.");
        write("wiki/queue.md", "summary: The retry policy and log of jobs", "Each job has an idempotency key.");
        write("wiki/nalog.md", "summary: Налог на заказ", "Считается при оплате.");
        write("wiki/freight.md", "summary: 运费和购物车", "按重量计算。");
        write("wiki/signin.md", "summary: ログインとセッション", "トークンを使う。");
        write("wiki/factura.md", "summary: Facturación", "Cada mes.");

        assertThat(String.join(" ", routed(request))).isEqualTo(page);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void aPageIsReadHoweverItWasSaved(String end) {
        String page = "\uFEFF\n---\nsummary:\u00A0apple\n---\nRemove each `TODO(plumb):` line.\n";
        AtomicFiles.write(root.resolve(".plumb/wiki/Page.MD"), page.replace("\n", end));

        assertThat(routed("apple")).containsExactly("Page");
    }

    @Test
    void anEditIsSeenAtOnce() {
        write("wiki/page.md", "summary: apple", "Text");
        assertThat(routed("apple")).containsExactly("page");

        write("wiki/page.md", "summary: lemon", "Text");
        assertThat(routed("apple")).isEmpty();
    }

    private List<String> rules(String... paths) {
        return brief("planner", "", paths).decisions().stream()
                .map(Knowledge.Decision::rule)
                .toList();
    }

    private List<String> routed(String request, String... paths) {
        return brief("planner", request, paths).wiki().stream()
                .map(Knowledge.Page::id)
                .toList();
    }

    private Knowledge.Briefing brief(String role, String request, String... paths) {
        return Knowledge.read(root, ConfigFile.parse("").project()).forRole(role, request, List.of(paths));
    }

    private void write(String path, String header, String body) {
        AtomicFiles.write(root.resolve(".plumb/" + path), "---\n" + header + "\n---\n" + body);
    }
}
