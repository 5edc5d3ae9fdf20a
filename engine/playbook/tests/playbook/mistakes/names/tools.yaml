format: 1
tools:
  unit.state:
    summary: Read a unit's state
    target: host
    risk: R0
    when: host.awake
    params: { tries: { type: integer, default: 1 } }
    returns: { running: boolean, result: text, errors: [text] }
  pool.size: { summary: Size a pool, target: host, risk: R0, params: { current: integr } }
