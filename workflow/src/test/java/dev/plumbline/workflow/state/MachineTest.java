package dev.plumbline.workflow.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.data.Yaml;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MachineTest {
    private static final int BUDGET = 2;

    private static ChangeState start(Size size) {
        return ChangeState.start(new ChangeState.Identity("id", "Title", size, "now", "abc"));
    }

    /** A phase passes, or blames the given step. */
    @Provide
    Arbitrary<List<Optional<Step>>> verdicts() {
        return Arbitraries.of(Step.class).optional(0.25).list().ofSize(200);
    }

    @Property(seed = "1")
    void everyRunEndsAndIsDeliveredOnlyAfterEachPhasePassedInOrder(
            @ForAll("verdicts") List<Optional<Step>> verdicts, @ForAll Config.Autonomy autonomy, @ForAll Size size) {
        var machine = new Machine(autonomy, BUDGET);
        List<Flow.Phase> phases = Flow.of(size).phases();
        var decision = new Machine.Decision(start(size), machine.next(start(size)));
        Iterator<Optional<Step>> next = verdicts.iterator();
        int passedInOrder = 0;
        while (!(decision.effect() instanceof Effect.Stop || decision.effect() instanceof Effect.Finish)) {
            Event event;
            if (decision.effect() instanceof Effect.AskGate(var gate)) {
                assertThat(gate.isOn(autonomy)).isTrue();
                event = new Event.Decided(new History.GateDecision(gate, true, "Dev", true, "now", null));
            } else {
                int index = phases.indexOf(((Effect.Perform) decision.effect()).phase());
                assertThat(index).as("no phase is skipped").isLessThanOrEqualTo(passedInOrder);
                event = next.next()
                        .<Event>map(step -> new Event.Failed(step, List.of(Diagnostic.error(step.name(), "m", "f"))))
                        .orElse(new Event.Passed());
                passedInOrder = event instanceof Event.Passed ? index + 1 : index;
            }
            decision = machine.decide(decision.state(), event);
        }
        if (decision.effect() instanceof Effect.Stop(var _, var reasons)) {
            assertThat(decision.state().position().returns()).containsValue(BUDGET + 1);
            assertThat(reasons)
                    .extracting(Diagnostic::code)
                    .containsAll(decision.state().history().caught().stream()
                            .map(Diagnostic::code)
                            .toList());
        } else {
            assertThat(passedInOrder).isEqualTo(phases.size());
        }
    }

    @Property(seed = "1")
    void aRecordReadsBackAsItWasWrittenWhateverAnAgentSaid(@ForAll String said) {
        var problem = Diagnostic.error("CODE", Console.printable(said), "null").at("~");
        ChangeState state = new Machine(Config.Autonomy.SUPERVISED, BUDGET)
                .decide(start(null), new Event.Failed(Step.PLANNER, List.of(problem)))
                .state();

        assertThat(new Yaml(Yaml.write(state), "change.yaml", "BAD").as(ChangeState.class))
                .isEqualTo(state);
    }
}
