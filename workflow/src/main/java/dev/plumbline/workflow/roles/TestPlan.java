package dev.plumbline.workflow.roles;

import dev.plumbline.core.Markup;
import dev.plumbline.core.config.Config;
import dev.plumbline.specs.MergePlan;
import dev.plumbline.specs.ScenarioId;
import dev.plumbline.workflow.state.Facts;
import dev.plumbline.workflow.store.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes down what a person still has to try. It is made from the scenarios and the rulings, so it costs no agent run. */
record TestPlan(Change change, List<Facts.Ruling> rulings) {

    void write() {
        Config.Testing.ManualPlan wanted = change.config().testing().manualPlan();
        List<Facts.Ruling> left =
                new ArrayList<>(rulings.stream().filter(Facts.Ruling::manual).toList());
        String file = change.layout().testPlan();
        if (!wanted.isDue(!left.isEmpty())) {
            change.remove(file);
            return;
        }
        var text = new StringBuilder("# Manual test plan\n");
        MergePlan specs = change.specPlanIn(change.worktree().folder());
        for (ScenarioId scenario : specs.scenariosToProve()) {
            Optional<Facts.Ruling> gap = change.facts().manualProof().stream()
                    .filter(proof -> proof.scenario().equals(scenario.toString()))
                    .flatMap(proof ->
                            left.stream().filter(ruling -> ruling.item().startsWith(Item.untested(proof))))
                    .findFirst();
            if (gap.isPresent() || wanted == Config.Testing.ManualPlan.ALWAYS) {
                text.append("\n- [ ] ")
                        .append(Markup.inline(gap.map(TestPlan::describe).orElse(scenario.toString())))
                        .append("\n\n")
                        .append(specs.stepsOf(scenario).strip().indent(6));
                gap.ifPresent(left::remove);
            }
        }
        left.forEach(ruling ->
                text.append("\n- [ ] ").append(Markup.inline(describe(ruling))).append('\n'));
        change.write(file, text.toString());
    }

    private static String describe(Facts.Ruling ruling) {
        return ruling.item() + " Reviewer: " + ruling.reason();
    }
}
