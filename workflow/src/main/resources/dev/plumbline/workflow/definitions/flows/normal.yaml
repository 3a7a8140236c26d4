# A change of behaviour: four agent runs when nothing is sent back.
deltas: required
design: true
phases:
  - {name: baseline, step: baseline}
  - {name: plan, step: planner, gate: plan}
  - {name: cover, step: tester}
  - {name: red, step: red, gate: tests}
  - {name: implement, step: implementer}
  - {name: verify, step: green}
  - {name: inspect, step: verifier, when: uncovered}
  - {name: review, step: reviewer}
  - {name: deliver, step: delivery}
