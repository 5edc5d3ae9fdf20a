format: 1
adapter: units
summary: Units
launchers: { login: [{ prefix: [] }] }
commands:
  unit.state: { script: [sise.sh], as: logn }
  pool.size: { rhai: size.rhai }
