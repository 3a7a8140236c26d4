package dev.plumbline.workflow.knowledge;

import dev.plumbline.core.Caller;
import dev.plumbline.core.Reply;
import dev.plumbline.core.command.Arg;
import dev.plumbline.core.command.Verb;

@Verb(
        name = "decision new",
        effect = Verb.Effect.ADDS,
        summary = "Record a standing decision, which agents are then given")
record DecisionNew(@Arg("What to do, in one sentence") String rule, DecisionTerms terms) {
    Reply run(Caller caller) {
        return terms.write(rule, null, caller);
    }
}
