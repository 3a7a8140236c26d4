package dev.plumbline.workflow;

import static dev.plumbline.workflow.Shop.CONFIG;
import static dev.plumbline.workflow.Shop.FOLDER;
import static dev.plumbline.workflow.Shop.codes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.core.ExitStatus;
import dev.plumbline.core.PlumbException;
import dev.plumbline.core.config.ConfigFile;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QuestionsTest {
    private final ScriptedAgent agent = new ScriptedAgent();
    private Shop shop;

    @BeforeEach
    void openShop(@TempDir Path temporary) {
        shop = new Shop(temporary);
    }

    private void ask(String priority) {
        agent.as("planner", turn -> {
            turn.result = "questions: [{id: Q1, priority: " + priority
                    + ", text: 'When?', options: {A: before tax, B: after tax}, recommendation: A}]";
            if (turn.task.prompt().contains("decided: after tax")) {
                turn.write(FOLDER + "/design.md", "After tax.");
            }
        });
    }

    @Test
    void aP0QuestionHaltsEvenAnAutonomousChangeUntilItIsAnswered() {
        ask("P0");

        PlumbException stop = shop.stop(agent);
        assertThat(codes(shop.refused("change", "resume", "--answer", "Q2=B"))).containsExactly("QUESTION_UNKNOWN");
        shop.plumb("change", "resume", "--answer", "q1=b");
        shop.goOn(agent);

        assertThat(stop.status()).isEqualTo(ExitStatus.WAITING_FOR_PERSON);
        assertThat(stop).hasMessageContaining("A) before tax");
        assertThat(shop.message()).contains("When? Dev decided: after tax");
    }

    @Test
    void withoutAGateTheRecommendationStandsAndIsDisclosed() {
        ask("P1");

        shop.run(agent);

        assertThat(agent.prompts.get(1)).contains("Assumed: before tax");
        assertThat(shop.message()).contains("Assumed: before tax");
    }

    @Test
    void theRecommendedAnswerAtAGateCostsNoRun() {
        shop.write(ConfigFile.PATH, CONFIG.replace("autonomous", "checkpoint"));
        ask("P1");

        assertThat(shop.stop(agent)).hasMessageContainingAll("Q1 (P1): When?", "--answer Q1=");
        shop.plumb("approve", "plan", "--answer", "Q1=A");

        assertThat(shop.goOn(agent).agentRuns()).isEqualTo(4);
    }

    @Test
    void anotherAnswerIsWorkedIntoThePlanWhichIsThenShownAgain() {
        shop.write(ConfigFile.PATH, CONFIG.replace("autonomous", "checkpoint"));
        ask("P1");
        shop.stop(agent);

        shop.plumb("approve", "plan", "--answer", "Q1=B");

        assertThatThrownBy(() -> shop.goOn(agent))
                .hasMessageContaining("plumb approve plan")
                .hasMessageNotContaining("Q1");
        assertThat(shop.onBranch(FOLDER + "/design.md")).isEqualTo("After tax.");
    }

    @Test
    void aP2QuestionIsNotPutToAnyone() {
        shop.write(ConfigFile.PATH, CONFIG.replace("autonomous", "checkpoint"));
        ask("P2");

        assertThat(shop.stop(agent)).hasMessageNotContaining("When?");
        assertThat(shop.plumb("change", "show").text()).contains("Assumed: before tax");
    }
}
