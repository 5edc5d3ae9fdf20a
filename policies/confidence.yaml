format: 1
policy: confidence
# docs/diagnosis.md has the formula.
confidence:
  base: 0.7
  strong: 0.5
  moderate: 0.3
  weak: 0.1
  unknown: 0.85
  rival_gap: 0.15
  rival_cap: 0.75
