package dev.plumbline.workflow.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Console;
import dev.plumbline.core.Diagnostic;
import dev.plumbline.core.config.Config;
import dev.plumbline.core.config.ConfigFile;
import dev.plumbline.core.config.Gate;
import dev.plumbline.core.data.Yaml;
import dev.plumbline.workflow.definitions.Definitions;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class MachineTest {
    private static final int BUDGET = 2;
    private static final Map<Size, Flow> FLOWS = Definitions.BUILT_IN.flows();
    private static final Event.Person DEV = new Event.Person("Dev", true, null, Map.of());
    private static final List<Diagnostic> FAULT = List.of(Diagnostic.error("FAULT", "m", "f"));

    private static ChangeState start(Size size) {
        return ChangeState.start(new ChangeState.Identity("id", "Title", size, null, null, "now", "abc", null, null));
    }

    private static Machine machine(String config, String files) {
        return new Machine(
                ConfigFile.parse("limits: {returnsPerPhase: " + BUDGET + "}\n" + config), FLOWS, "now", files);
    }

    private static Machine.Decision play(Machine machine, ChangeState state, Event... events) {
        var decision = new Machine.Decision(state, machine.next(state));
        for (Event event : events) {
            decision = machine.decide(decision.state(), event);
        }
        return decision;
    }

    /** A phase passes, or blames the given step. */
    @Provide
    Arbitrary<List<Optional<Step>>> verdicts() {
        return Arbitraries.of(Step.class).optional(0.2).list().ofSize(1000);
    }

    @Property(seed = "1", tries = 300)
    void everyRunEndsAndIsDeliveredOnlyAfterEachCheckPassedInOrder(
            @ForAll("verdicts") List<Optional<Step>> verdicts, @ForAll Config.Autonomy autonomy, @ForAll Size size) {
        Machine machine = machine("autonomy: " + autonomy, "files");
        List<Phase> phases = FLOWS.get(size).phases().stream()
                .filter(phase -> phase.when() != Phase.When.UNCOVERED)
                .toList();
        Machine.Decision decision = play(machine, start(size));
        Iterator<Optional<Step>> next = verdicts.iterator();
        int passedInOrder = 0;
        while (!(decision.effect() instanceof Effect.Stop || decision.effect() instanceof Effect.Finish)) {
            Event event;
            if (decision.effect() instanceof Effect.AskGate(var gate)) {
                assertThat(autonomy == Config.Autonomy.SUPERVISED
                                || (autonomy == Config.Autonomy.CHECKPOINT && gate == Gate.PLAN))
                        .isTrue();
                event = new Event.Decided(gate, true, DEV);
            } else {
                int index = phases.indexOf(((Effect.Perform) decision.effect()).phase());
                // The phase that only a return enters is passed over.
                passedInOrder +=
                        passedInOrder < index && phases.get(passedInOrder).when() == Phase.When.SENT_BACK ? 1 : 0;
                assertThat(index).as("no phase is skipped").isLessThanOrEqualTo(passedInOrder);
                event = next.next()
                        .filter(step -> step != Step.VERIFIER || size == Size.LARGE)
                        .<Event>map(step -> new Event.Failed(step, List.of(Diagnostic.error(step.name(), "m", "f"))))
                        .orElse(new Event.Passed());
                passedInOrder = event instanceof Event.Passed ? index + 1 : index;
            }
            decision = machine.decide(decision.state(), event);
        }

        if (decision.effect() instanceof Effect.Stop(var _, var reasons)) {
            Position parked = decision.state().position();
            assertThat(parked.returns().containsValue(BUDGET + 1) || parked.rejections() == BUDGET + 1)
                    .isTrue();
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
        ChangeState state = play(machine("", ""), start(null), new Event.Failed(Step.PLANNER, List.of(problem)))
                .state();

        assertThat(new Yaml(Yaml.write(state), "change.yaml", "BAD").as(ChangeState.class))
                .isEqualTo(state);
    }

    @Test
    void anApprovalHoldsOnlyForTheWorkThatWasApproved() {
        var passed = new Event.Passed();
        ChangeState sentBack = play(
                        machine("", "first"),
                        start(Size.NORMAL),
                        passed,
                        passed,
                        new Event.Decided(Gate.PLAN, true, DEV),
                        new Event.Failed(Step.PLANNER, FAULT))
                .state();

        assertThat(play(machine("", "first"), sentBack, passed)
                        .state()
                        .position()
                        .phase())
                .isEqualTo("cover");
        assertThat(play(machine("", "second"), sentBack, passed).effect()).isEqualTo(new Effect.AskGate(Gate.PLAN));
    }

    @Test
    void theListOfGatesOutranksTheProfileAndAChangesOwnAutonomyOutranksBoth() {
        Machine machine = machine("autonomy: autonomous\ngates: {enabled: [plan]}", "");
        var free = ChangeState.start(new ChangeState.Identity(
                "id", "Title", null, Config.Autonomy.AUTONOMOUS, null, "now", "abc", null, null));

        assertThat(play(machine, start(null), new Event.Passed(), new Event.Passed())
                        .effect())
                .isEqualTo(new Effect.AskGate(Gate.PLAN));
        assertThat(play(machine, free, new Event.Passed(), new Event.Passed()).effect())
                .isInstanceOf(Effect.Perform.class);
    }

    @Test
    void aResumeRenewsTheBudgetAndCanRaiseIt() {
        Machine machine = machine("autonomy: autonomous", "");
        Event[] round = {new Event.Passed(), new Event.Failed(Step.IMPLEMENTER, FAULT)};
        ChangeState state = play(machine, start(Size.SMALL), new Event.Passed(), new Event.Passed())
                .state();
        for (int limit : List.of(BUDGET, 5)) {
            for (int returns = 0; returns <= limit; returns++) {
                assertThat(state.position().status()).isEqualTo(Status.ACTIVE);
                state = play(machine, state, round).state();
            }
            assertThat(state.position().status()).isEqualTo(Status.PARKED);
            state = play(machine, state, new Event.Resumed(DEV, 5)).state();
        }
    }
}
