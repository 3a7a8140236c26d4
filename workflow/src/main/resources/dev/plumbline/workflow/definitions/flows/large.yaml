# Wide scope, contracts, migrations or security: each artifact gets a second reader.
deltas: required
design: true
phases:
  - {name: baseline, step: baseline}
  - {name: research, step: researcher}
  - {name: propose, step: proposer, gate: proposal}
  - {name: plan, step: planner}
  - {name: challenge, step: critic, role: challenger, gate: plan}
  - {name: cover, step: tester}
  - {name: red, step: red}
  - {name: tests-review, step: critic, role: reviewer, prompt: tests-reviewer, when: not-reworked, gate: tests}
  - {name: tasks, step: tasks}
  - {name: implement, step: implementer, when: sent-back}
  - {name: verify, step: green}
  - {name: inspect, step: verifier}
  - {name: review, step: reviewer}
  - {name: deliver, step: delivery}
