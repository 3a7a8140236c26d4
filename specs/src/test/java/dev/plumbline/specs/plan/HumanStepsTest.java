package dev.plumbline.specs.plan;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HumanStepsTest {
    private static List<String> reserved(String body) {
        return PlanFile.parse("### Task 1: Release\n" + body, "plan.md")
                .tasks()
                .getFirst()
                .humanSteps();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Rotate the key (human)",
                "[HUMAN] Create the account",
                "Human: plug in the device",
                "Add the secret (manual, user only)",
                "Publish (needs Ada's go-ahead)",
                "Ask the user to log in",
                "Wait for explicit approval",
                "Stop at the human-review gate",
                "Publish (confirm with the user first)",
                "Review, then commit only after approval",
                "This step must be done by a human",
                "Выпустить релиз (выполняет человек)",
                "Попросить пользователя войти",
                "由用户手动执行部署",
                "사용자가 직접 배포한다",
                "Yayınla (kullanıcı yapar)",
                "Kullanıcıdan onay iste"
            })
    void aStepThatSaysAPersonActsIsReserved(String words) {
        String step = "- [ ] **Step 2: " + words + "**";

        assertThat(reserved(step)).containsExactly(step);
        assertThat(reserved(step.replace("[ ]", "[x]"))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Manual smoke test",
                "Smoke-test by hand",
                "Print human-readable sizes",
                "Add the plus sign (operator)",
                "Add a rule that deploys only after approval",
                "Report the URL to your human partner",
                "Replace \"(human)\" in the docs",
                "Wait for the server",
                "Get the confirmation dialog",
                "Build. If the key is missing, stop. Ask the user for it",
                "Проверить вручную",
                "Пользователь может оформить заказ",
                "人工复核命中结果",
                "创建用户命令",
                "사용자 리포트 수정",
                "Kullanıcı listesini ekle"
            })
    void aStepThatOnlySpeaksOfPeopleIsNot(String words) {
        assertThat(reserved("- [ ] **Step 2: " + words + "**")).isEmpty();
    }

    @Test
    void anOrderBelowAStepOrAboveAllStepsIsReportedByThatFirstLine() {
        assertThat(reserved(
                        "It costs money. Ask Ada before running.\n\n**Step 1: Push**\n\nWait for Ada's approval.\n"))
                .containsExactly("### Task 1: Release", "**Step 1: Push**");
    }

    @Test
    void quotedTextAndProductBehaviourReserveNothing() {
        assertThat(
                        reserved(
                                "- [ ] **Step 1: Write the guide**\n\nAsk the user to log in.\n```\n- [ ] Sign (human)\n```\n- [ ] Ask the user before overwriting\n"))
                .isEmpty();
    }
}
