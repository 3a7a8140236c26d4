# No change of behaviour, so the existing tests are the proof: three agent runs.
deltas: none
phases:
  - {name: baseline, step: baseline}
  - {name: plan, step: planner, gate: plan}
  - {name: implement, step: implementer}
  - {name: verify, step: green}
  - {name: review, step: reviewer}
  - {name: deliver, step: delivery}
