format: 1
skill: inspect-unit
summary: Look at a unit
role: operater
target: host
steps:
  state: { use: unit.state, with: { tries: two }, after: [again] }
  again: { use: unit.state, with: { trys: 2 }, when: state.running }
findings:
  unit.down: { severity: critical, when: not state.runing, say: "It is {{ state.result | shout }}." }
  unit.failed: { severity: critical, when: state.result > 0, say: "It is {{ state.result." }
  unit.noisy: { severity: warning, when: state.errors, say: "{% if state.running %}Yes{% endif %}" }
