package dev.plumbline.workflow.roles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoleResultTest {
    private static RoleResult parse(String answer) {
        return ResultBlock.parse(answer, RoleResult.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "```yaml\n# plumb-result\nstatus: done\n```",
                "Text.\r\n\r\n```yaml\r\n# plumb-result\r\nstatus: Done\r\nextra: ignored\r\n```\r\nBye.",
                "~~~\n#plumb-result\nstatus: done\n~~~\n",
                "1. Result:\n   ```yml\n   # plumb-result\n   status: done\n   ```\n",
                "No fence.\n# plumb-result\nstatus: done",
                "```yaml\n# plumb-result\nstatus: blocked\n```\nwas the example; mine:\n```yaml\n# plumb-result\nstatus: done\n```",
                "```yaml\n# plumb-result\nnote: |\n  ```\n  code\n  ```\nstatus: done\n```"
            })
    void readsTheLastBlockAsAgentsWriteIt(String answer) {
        assertThat(parse(answer).status()).isEqualTo(RoleResult.Claim.DONE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "status: finished", "status: blocked", "status: [", "- done"})
    void refusesABlockThatSaysNothingClear(String block) {
        assertThatThrownBy(() -> parse("```yaml\n# plumb-result\n" + block + "\n```"))
                .hasMessageContaining("BAD_RESULT");
    }

    @Property(seed = "1")
    void noProseBeforeTheBlockChangesIt(@ForAll String prose) {
        assertThat(parse(prose + "\n```yaml\n# plumb-result\nstatus: done\nroutes: [/a]\n```")
                        .routes())
                .containsExactly("/a");
    }
}
