format: 1
policy: modes
risks: {}
modes:
  readonly: { R1: ask }
  autopilot: { R3: allowlist }
