format: 1
adapter: units
summary: Units
launchers: { login: [{ prefix: [] }] }
commands:
  unit.restart: { run: [sh, -c, "restart {{ unit }}"] }
