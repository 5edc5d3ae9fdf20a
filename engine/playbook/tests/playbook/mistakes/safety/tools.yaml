format: 1
tools:
  unit.restart: { summary: Restart a unit, target: host, risk: R2, params: { unit: text } }
