# A bug, first reproduced by a failing test: four agent runs.
deltas: optional
reproduction: true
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
