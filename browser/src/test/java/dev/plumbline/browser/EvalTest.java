package dev.plumbline.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EvalTest extends PageFixture {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            6 * 7                                                   | 42
            {a: 1}                                                  | {"a":1}
            'a b'; // a note                                        | a b
            let x = 2; if (x) { x * 3 } else { 0 }                  | 6
            const x = await Promise.resolve(2); x + 1;              | 3
            let n = 0; for (const x of [1, 2]) n += await x         | undefined
            if (!window.nothing) return 'early'; return 'late'      | early
            new Promise(done => setTimeout(done, 1, 'later'))       | later
            async () => 5                                           | 5
            [undefined, null, NaN, 2n ** 64n, 12345678.5]           | [null,null,"NaN","18446744073709551616n",12345678.5]
            const a = {}; a.self = a; [a, a]                        | [{"self":"[Circular]"},{"self":"[Circular]"}]
            document.querySelectorAll('p')                          | ["<p id=\\"one\\">"]
            [new Map([[1, 2]]), new Date(0), /x/g, window]          | [[[1,2]],"1970-01-01T00:00:00.000Z","/x/g","[Window]"]
            'a\\ud800\\x1bb'                                        | a\uFFFDb
            """)
    void everyFormOfCodeGivesItsValueUnderAStrictPolicy(String code, String result) {
        open("""
                <meta http-equiv=Content-Security-Policy content="default-src 'none'; require-trusted-types-for 'script'">
                <p id=one>""");

        assertThat(plumb.ok("eval", code)).isEqualTo(result);
    }

    @Test
    void codeThatThrowsItsOwnSyntaxErrorRunsOnce() {
        open("<script>var runs = 0</script>");

        for (String form : List.of("runs++, %s", "runs++; %s", "runs++; return %s", "runs++; await 0; %s")) {
            assertThat(plumb.fails("eval", form.formatted("JSON.parse('{')")))
                    .contains("BROWSER_EVAL_FAILED", "SyntaxError");
        }
        assertThat(plumb.fails("eval", "runs++; a b")).contains("BROWSER_EVAL_INVALID");
        assertThat(plumb.ok("eval", "runs", "--json")).contains("\"type\":\"number\",\"value\":4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"while (true);", "while (true) await 0", "new Promise(() => {})"})
    void codeThatNeverEndsLeavesThePageUsable(String code) {
        open("<script>var kept = 'yes'</script>");

        assertThat(plumb.fails("eval", code, "--timeout", "100")).contains("TIMEOUT");
        assertThat(plumb.ok("eval", "kept")).isEqualTo("yes");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"location.href = '/slow'", "location = '/slow'; await new Promise(() => {})", "form.submit()"})
    void aNavigationIsAwaitedAndReported(String code) {
        open("<form id=form action=/slow></form>");

        assertThat(plumb.ok("eval", code)).contains("url: " + site.url("/slow"));
        assertThat(plumb.ok("eval", "document.body.innerText")).isEqualTo("nothing");
    }

    @Test
    void aTargetTakesTheCodeIntoItsFrame() {
        open("<iframe src=%s></iframe>".formatted(site.crossSitePage("<script>var own = 7</script><b>in</b>")));

        assertThat(plumb.ok("eval", "const text = el.textContent; text + own", "b"))
                .isEqualTo("in7");
        assertThat(plumb.ok("eval", "node => node.tagName", "b")).isEqualTo("B");
    }

    @Test
    void anEndlessResultIsRefused() {
        open("");

        assertThat(plumb.fails("eval", "(function* () { for (;;) yield 1 })()")).contains("more than 1000000 values");
    }

    @Test
    void aTypedPasswordIsMaskedInsideJson() {
        open("<input type=password id=p>");
        plumb.ok("fill", "#p", "say \"friend\"");

        assertThat(plumb.ok("eval", "({v: p.value})")).isEqualTo("{\"v\":\"[redacted]\"}");
    }
}
